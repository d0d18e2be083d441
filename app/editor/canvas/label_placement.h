#pragma once

#include "app/editor/canvas/diagram.h"

namespace pathwise {

/// Moves each label, whose size is set, to the place along its curve where it covers the least.
void placeLabels(Diagram &diagram);

} // namespace pathwise
