#pragma once

#include "engine/paths/graph/unfolding.h"

namespace pathwise::paths {

/// Grows an unfolding that is too large to finish toward the arcs that were never taken, until its effort
/// passes the budget. The search is best first, by Korel's branch distance: how far the variables are from
/// making the guard true.
void searchTowardGuards(Unfolding &graph, qint64 budget, const Job &job);

} // namespace pathwise::paths
