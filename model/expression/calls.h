#pragma once

#include "model/expression/scalar.h"
#include "model/problem.h"

namespace pathwise {

inline constexpr int maximumRepeats = 100'000;

/// A call to the system under test, as in `push(1) × 4` or `pop() = {Item}`.
struct PlainCall {
    struct Argument {
        Scalar value;        ///< None for `null`.
        QString placeholder; ///< In place of the value: a dimension's name, or "argument".
    };

    QString name;
    QList<Argument> arguments;
    int repeats = 1;
    std::optional<Argument> expected;
};

struct PlainCalls {
    QList<PlainCall> calls;
    QList<Problem> problems;
};

/// Calls parted by semicolons, commas or line breaks.
[[nodiscard]] PlainCalls parseCalls(const QString &text);

} // namespace pathwise
