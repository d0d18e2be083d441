#pragma once

#include "app/editor/canvas/diagram.h"

namespace pathwise {

/// Gives each transition its curve and each start state its arrow. Transitions between the same two states
/// fan out and pass around other states; loops and start arrows take the emptiest side. A bend is obeyed.
void routeTransitions(Diagram &diagram, const Machine &machine);

} // namespace pathwise
