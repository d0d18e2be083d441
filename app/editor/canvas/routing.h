#pragma once

#include "app/editor/canvas/diagram.h"

namespace pathwise {

/// Gives each transition its curve and each start state its arrow. Transitions between the same two states
/// fan out and pass around other states; loops and start arrows take the emptiest side. A bend is obeyed.
void routeTransitions(Diagram &diagram, const Machine &machine);

/// Graphviz's routes have many curves and a bend has one, which may then cross a state. This leaves such a
/// transition, and the others between its states, to routeTransitions().
void dropBlockedBends(Machine &machine);

} // namespace pathwise
