#pragma once

#include "engine/paths/graph/survey.h"

namespace pathwise::paths {

/// A set of up to 64 things to collect.
using Marks = quint64;
inline constexpr int maximumMarks = 64;

struct ExactProblem {
    std::vector<Marks> marksOfArc;
    Marks wanted = 0;
    /// At most what it costs to collect these from the node and end the test.
    std::function<qint64(int node, Marks missing)> estimate;
    qint64 bound = unreachable; ///< Only cheaper routes count.
    qint64 budget = 0;          ///< In states of the search.
};

struct ExactResult {
    std::optional<Route> route; ///< A cheapest one.
    qint64 lowerBound = 0; ///< The route's cost; the problem's bound if there is none; less on giving up.
};

/// A* over a node of the unfolding together with what has been collected.
[[nodiscard]] ExactResult searchExactly(Survey &survey, const ExactProblem &problem, const Job &job);

} // namespace pathwise::paths
