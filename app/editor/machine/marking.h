#pragma once

#include "app/editor/canvas/marks.h"

namespace pathwise {

class PathEngine;

/// What the problems, the analysis, the suite and the last run say about each state and transition.
[[nodiscard]] Marks marksOf(const PathEngine &engine);

} // namespace pathwise
