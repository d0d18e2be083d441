#pragma once

#include "engine/paths/cover/goals.h"
#include "engine/paths/graph/survey.h"

namespace pathwise::paths {

/// The directed postman problem on the network (Edmonds and Johnson): the cheapest circulation with a unit
/// on each goal, walked as an Euler tour. Guards and the longest test are ignored, and so is a goal with a
/// choice of arcs.
struct PostmanTour {
    Route route;
    qint64 lowerBound = 0;
    /// By place. An arc's cost, plus the potential of its source, less that of its target, is never negative.
    std::vector<qint64> potentials;
};

/// The route is empty once the job is stopped.
[[nodiscard]] PostmanTour solvePostman(const Survey &survey, const Goals &goals, const Job &job);

} // namespace pathwise::paths
