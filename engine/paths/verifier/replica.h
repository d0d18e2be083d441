#pragma once

#include "engine/paths/suite.h"
#include "model/expression/binder.h"

namespace pathwise::paths {

/// The verifier's own instance of the machines, under one row of values. Slow, plain and separate from the
/// generators' Instance on purpose.
class Replica {
public:
    explicit Replica(const Model &model);

    /// Each gives what is wrong, or an empty string.
    [[nodiscard]] QString begin(StateRef start, const Row &row);
    [[nodiscard]] QString take(const Step &step);
    [[nodiscard]] QString refuse(const Step &step) const;

    [[nodiscard]] StateRef state() const { return m_state; }
    [[nodiscard]] const std::vector<Scalar> &variables() const { return m_variables; }
    /// The dimensions that the test's steps took as data, or that its guards and actions mention.
    [[nodiscard]] const std::vector<bool> &usedDimensions() const { return m_used; }
    [[nodiscard]] bool has(StateRef state) const;

private:
    struct Code {
        Expression expression;
        std::vector<int> dimensions;
    };

    [[nodiscard]] const Code &codeOf(int machine, const QString &text, bool isAction) const;
    [[nodiscard]] bool run(const Code &action, std::vector<Scalar> &variables) const;
    [[nodiscard]] bool run(int machine, const QString &action, std::vector<Scalar> &variables) const;
    [[nodiscard]] bool canJumpTo(StateRef source) const;
    /// The jump and the guard.
    [[nodiscard]] bool leave(TransitionRef ref, StateRef source, std::vector<Scalar> &variables) const;
    [[nodiscard]] bool has(TransitionRef ref) const;

    const Model m_model;
    const Binder m_binder;
    std::vector<Code> m_firstValues; ///< Those of the globals, then of each machine.
    QHash<StateId, StateRef> m_states;
    QHash<QString, QList<TransitionRef>> m_byEvent;
    mutable QHash<std::pair<int, QString>, std::shared_ptr<const Code>> m_codes;
    mutable std::vector<bool> m_used;
    StateRef m_state;
    std::vector<Scalar> m_variables;
    std::vector<int> m_row;
};

} // namespace pathwise::paths
