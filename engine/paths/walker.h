#pragma once

#include "engine/paths/suite.h"
#include "model/expression/scalar.h"

#include <memory>

namespace pathwise {

/// One instance of the model's machines, moved a step at a time. Construction reads every guard and
/// action; a copy is cheap and moves on its own, so keep one and copy it to branch or to go back.
class Walker {
public:
    struct Reading {
        int machine = -1; ///< -1 for a global.
        QString name;
        Scalar value;
    };

    explicit Walker(const Model &model);

    /// Each start state; then, if the model has start transitions, one that is not valid, for those.
    [[nodiscard]] QList<StateRef> starts() const;

    /// Begins a test on a fresh instance. False if that is no start, or its actions fail. Where `data` is
    /// empty or open, a step is possible if some valid row allows it together with the steps before it.
    bool begin(StateRef start, const Row &data = {});

    /// In model order, with those that take a jump between shared states.
    [[nodiscard]] QList<Step> possibleSteps() const;
    /// Nothing, and no move, if the transition cannot be taken now.
    std::optional<Step> take(TransitionRef transition);
    /// Why it cannot, as a translated phrase. Empty if it can.
    [[nodiscard]] QString whyNot(TransitionRef transition) const;

    /// Not valid before begin(), and ahead of a start transition.
    [[nodiscard]] StateRef state() const;
    [[nodiscard]] QList<Reading> variables() const;
    /// The row for Path::data, given the steps so far.
    [[nodiscard]] Row data() const;
    /// The text of a state or machine invariant that does not hold now, or an empty string.
    [[nodiscard]] QString brokenInvariant() const;
    /// Equal for two walkers of one model exactly when their states, variables and possible data are.
    [[nodiscard]] QByteArray fingerprint() const;

    /// A stored test as a Path, leaving the walker at its end. Nothing if the model no longer allows it.
    std::optional<Path> replay(const PathTest &test);

private:
    struct Position;

    std::shared_ptr<const Position> m_position;
};

} // namespace pathwise
