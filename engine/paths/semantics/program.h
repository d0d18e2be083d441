#pragma once

#include "engine/job.h"
#include "engine/paths/suite.h"
#include "model/expression/binder.h"

#include <memory>

namespace pathwise::paths {

class DataRows;

/// A guard, action or invariant. A blank one is a null pointer.
struct Script {
    Node root;
    QString text;
    QString error; ///< Why it cannot be read, in which case it never runs.
    QList<int> dimensions;
    Subject subject;
};
using ScriptPointer = std::unique_ptr<const Script>;

struct StateCode {
    StateRef ref;
    int group = 0;
    bool blocked = false;
    bool final = false;
    ScriptPointer action;
    ScriptPointer invariant;
};

struct TransitionCode {
    TransitionRef ref;
    int from = -1;
    int to = -1;
    int cost = 1;
    bool blocked = false;     ///< Itself, or by its target.
    bool readsValues = false; ///< Its guard or action reads a dimension, or its target's action does.
    ScriptPointer guard;
    ScriptPointer action;
    QList<int> data;
    QList<int> uses; ///< Its data, and the dimensions that its guard and action and its target's action read.
};

/// States that share a name, or one state alone.
struct StateGroup {
    std::vector<int> states;
    std::vector<int> moves; ///< The transitions that leave its states.
};

/// The "state" of a test that has yet to take its start transition.
inline constexpr int aheadOfStart = -1;

/// The model's machines as one, with states and transitions numbered through and every expression bound.
class Program {
public:
    explicit Program(const Model &source, const Job &job = {});
    ~Program();

    [[nodiscard]] const std::vector<int> &moves(int state) const
    {
        return state == aheadOfStart ? startTransitions : groups[states[state].group].moves;
    }
    [[nodiscard]] int indexOf(StateRef ref) const;
    [[nodiscard]] int indexOf(TransitionRef ref) const;
    [[nodiscard]] StateRef refOf(int state) const { return state < 0 ? StateRef{} : states[state].ref; }
    [[nodiscard]] const State &state(int index) const { return states[index].ref.in(model); }
    [[nodiscard]] const Transition &transition(int index) const { return transitions[index].ref.in(model); }
    [[nodiscard]] Step stepOf(int transition) const;
    /// Whether a start transition leaves the state. Tests then seem to begin there, although none arrives.
    [[nodiscard]] bool isDoorstep(int state) const;
    /// With the machine's name where there are several machines.
    [[nodiscard]] QString stateName(int index) const;
    [[nodiscard]] QString transitionName(int index) const;

    /// Calls `visit` with every script that can be read.
    void forEachScript(const std::function<void(const Script &)> &visit) const;

    Model model;
    QList<Binder::Slot> variables;
    std::vector<StateCode> states;
    std::vector<TransitionCode> transitions;
    std::vector<StateGroup> groups;
    std::vector<int> starts; ///< States, then aheadOfStart if there are start transitions.
    std::vector<int> startTransitions;
    std::vector<ScriptPointer> setup;
    std::vector<ScriptPointer> machineInvariants;
    QHash<StateId, int> stateById;
    QHash<TransitionId, int> transitionById;
    std::unique_ptr<DataRows> data; ///< Null when no step uses a dimension.

private:
    void addStates(const Binder &binder, int machine, QHash<QString, int> &groupByName);
    void addTransitions(const Binder &binder, int machine);
    void addData(const Job &job);

    std::vector<int> m_firstState;
    std::vector<int> m_firstTransition;
};

} // namespace pathwise::paths
