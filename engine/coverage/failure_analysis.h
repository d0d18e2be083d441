#pragma once

#include "engine/coverage/existing_rows.h"
#include "engine/tables/combination.h"

namespace pathwise {

/// A combination that may cause failures.
struct Suspect {
    Combination combination;
    QList<int> failedTests; ///< The failed tests that hold it, by their index.
    int passedTests = 0;    ///< How many passed tests hold it. Above 0 only when no suspect is without any.

    bool operator==(const Suspect &) const = default;
};

/// A further test to run. If it passes, the suspects that it holds are cleared.
struct FollowUp {
    Row row;
    QList<int> suspects; ///< Indices into FailureAnalysis::suspects.

    bool operator==(const FollowUp &) const = default;
};

struct FailureAnalysis {
    int passed = 0;
    int failed = 0;
    QList<Suspect> suspects; ///< The likeliest first.
    qint64 suspectCount = 0; ///< Listed or not.
    /// Valid rows whose results differ for any two listed suspects, where the rules allow that.
    QList<FollowUp> followUps;
    QList<int> unexplained; ///< Failed tests whose every combination is also in a test that passed.
};

inline constexpr int defaultListedSuspects = 10;

/// Ranks the combinations of up to `strength` values, or one more where those explain too little, that are
/// in failed tests and in no passed one. Means nothing once the job is stopped.
[[nodiscard]] FailureAnalysis analyseFailures(const Model &model, int strength,
                                              const QList<ExistingRow> &tests,
                                              int listedSuspects = defaultListedSuspects,
                                              const Job &job = {});

} // namespace pathwise
