#pragma once

#include "engine/paths/semantics/program.h"

#include <array>

// The meaning of a step: a jump to the transition's source, with that state's action; the guard; the
// transition's action; the target's action.
namespace pathwise::paths {

/// The variables that the steps so far give under some of the rows.
struct Branch {
    std::vector<Scalar> variables;
    QList<Row> rows; ///< Empty when the machines use no dimension.
};

/// Where a test is. Its row of values stays undecided for as long as it can: a guard drops the rows that it
/// refuses, and an action that reads a dimension splits a branch. So a step has one outcome.
struct Position {
    int state = aheadOfStart;
    std::vector<Branch> branches;

    [[nodiscard]] bool allows(const std::function<bool(const Row &)> &accept) const;
};

/// A script that could not be run. Under some rows only, a step may succeed in spite of it.
struct Failure {
    const Script *script = nullptr;
    QString cause;

    /// Such as "its action “n = 1 / 0” fails: division by zero".
    [[nodiscard]] QString phrase() const;
};

/// Each of these leaves its result meaningless when it gives false.
bool beginAt(const Program &program, int start, const Row &data, Position &result,
             Failure *failure = nullptr);
/// `transition` is one of the program's moves from the state of `from`.
bool takeStep(const Program &program, const Position &from, int transition, Position &result,
              Failure *failure = nullptr);

/// The state's own and its machine's. Either may be null.
[[nodiscard]] std::array<const Script *, 2> invariantsOf(const Program &program, int state);
/// `witness` is given a row under which it is.
[[nodiscard]] bool isBrokenAt(const Script *invariant, const Position &position, Row *witness = nullptr);
/// An invariant that does not hold here, or null.
[[nodiscard]] const Script *brokenInvariantAt(const Program &program, const Position &position);

} // namespace pathwise::paths
