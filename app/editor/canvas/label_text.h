#pragma once

#include "model/machine.h"

namespace pathwise {

/// The event. For a transition without one, the beginning of its id, which in an import may be very long.
[[nodiscard]] QString eventTitle(const Transition &transition);

/// The transition's label on one line, to be edited in place.
[[nodiscard]] QString editableLabel(const Transition &transition);

/// Sets the event, guard and action from `event [guard] / action`, in which each part is optional. A part
/// that reads as it did stays as it was, with its line breaks.
void applyLabel(Transition &transition, const QString &label);

} // namespace pathwise
