#pragma once

#include "engine/paths/semantics/position.h"

namespace pathwise::paths {

/// A test as the generators hold it, in the program's numbers.
struct Draft {
    int start = aheadOfStart;
    std::vector<int> transitions;
    Row data; ///< Empty or partial where any values will do.
};

/// A running test: a position, and the dimensions that its steps have used.
class Instance {
public:
    explicit Instance(const Program &program) : m_program(&program) {}

    bool begin(int start, const Row &data = {}, Failure *failure = nullptr);
    /// Stays where it is when it gives false. Takes any transition of the program.
    bool take(int transition, Failure *failure = nullptr);
    /// Whether the transition leaves the current state, or one that shares its name.
    [[nodiscard]] bool isMove(int transition) const;
    [[nodiscard]] bool canTake(int transition);
    /// For an event that is refused here: the values that its guards read are then part of the test.
    void useGuardsOf(const QString &event);

    [[nodiscard]] bool hasBegun() const { return !m_position.branches.empty(); }
    [[nodiscard]] const Position &position() const { return m_position; }
    [[nodiscard]] int state() const { return m_position.state; }
    /// A row that allows the steps so far, open where they use no value.
    [[nodiscard]] Row data() const;

    /// Runs a whole test, and is left at its end.
    std::optional<Path> play(const Draft &draft);

private:
    void use(const Script *script);

    const Program *m_program;
    Position m_position;
    Position m_next;
    std::vector<bool> m_used;
};

/// Why no test at all can begin, if none can.
[[nodiscard]] std::optional<Problem> obstacleToBeginning(const Program &program);

[[nodiscard]] Draft draftOf(const Program &program, const Path &test);
/// An element that the model no longer has is left out, and `intact` is then set to false.
[[nodiscard]] Draft draftOf(const Program &program, const PathTest &test, bool &intact);

/// Such as "open → fill → close", cut short in the middle when it is long.
[[nodiscard]] QString eventsText(const Program &program, const Draft &draft);

} // namespace pathwise::paths
