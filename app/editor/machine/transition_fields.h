#pragma once

#include "app/editor/machine/form.h"

// The controls that pick other elements for the selected transition.
namespace pathwise {

/// Its source and target.
[[nodiscard]] QWidget *endsField(Form &form);
/// The dimensions whose values it uses.
[[nodiscard]] QWidget *dataField(Form &form);

} // namespace pathwise
