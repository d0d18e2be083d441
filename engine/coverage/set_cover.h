#pragma once

#include "engine/job.h"

#include <vector>

namespace pathwise {

struct SetCover {
    std::vector<int> chosen; ///< Ascending. None could be left out.
    bool minimal = false;
};

/// Chooses few of `testCount` tests so that each need has one of the tests that it lists. No need is empty.
/// `lowerBound` is what the caller knows already. Equal inputs give equal answers.
[[nodiscard]] SetCover coverNeeds(int testCount, std::vector<std::vector<int>> needs, int lowerBound,
                                  const Job &job);

} // namespace pathwise
