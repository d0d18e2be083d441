#pragma once

#include "engine/coverage/failure_analysis.h"

namespace pathwise {

/// Fills in the suspects, their count and the unexplained tests.
void findSuspects(const Model &model, int strength, const QList<ExistingRow> &tests, int listed,
                  FailureAnalysis &analysis, const Job &job);

[[nodiscard]] bool rowHolds(const Row &row, const Combination &combination);

} // namespace pathwise
