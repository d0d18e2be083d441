#pragma once

#include "engine/job.h"

#include <optional>
#include <vector>

namespace pathwise::paths {

struct FlowArc {
    int from = 0;
    int to = 0;
    qint64 cost = 0;
    bool required = false; ///< Carries at least one unit. No arc has an upper limit.
};

struct Circulation {
    qint64 cost = 0;
    std::vector<qint64> flows;      ///< By arc.
    std::vector<qint64> potentials; ///< By node: the dual solution.
};

/// Nothing if there is none, or the job is stopped.
[[nodiscard]] std::optional<Circulation> cheapestCirculation(int nodeCount, const std::vector<FlowArc> &arcs,
                                                             const Job &job);

} // namespace pathwise::paths
