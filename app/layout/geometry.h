#pragma once

#include <graphviz/types.h>

namespace pathwise {

/// Prints a laid-out graph, one line for each element: its name, then pairs of coordinates from the top left.
///
///     size        the width and height
///     a node      two opposite corners
///     an edge     its label, the tip of its arrowhead, then its spline; its name is its `id`
///     a cluster   two opposite corners, and its title
void printGeometry(Agraph_t *graph);

} // namespace pathwise
