#include "engine/paths/verifier/replica.h"

#include "model/expression/evaluator.h"

namespace pathwise::paths {

namespace {

std::vector<int> dimensionsMentioned(const Expression &expression)
{
    std::vector<int> found;
    forEachNode(expression.root, [&](const Node &node) {
        if (expression.isValid() && node.slot >= 0 && node.op != Op::Variable)
            found.push_back(node.slot);
    });
    return found;
}

} // namespace

Replica::Replica(const Model &model) : m_model(model), m_binder(model)
{
    for (int machine = -1; machine < model.machines.size(); ++machine) {
        const Expression values = m_binder.firstValues(machine);
        m_firstValues.push_back({values, dimensionsMentioned(values)});
    }
    for (int machine = 0; machine < model.machines.size(); ++machine) {
        int index = 0;
        for (const State &state : model.machines[machine].states)
            m_states.insert(state.id, {machine, index++});
        index = 0;
        for (const Transition &transition : model.machines[machine].transitions)
            m_byEvent[transition.event].append({machine, index++});
    }
}

bool Replica::has(StateRef state) const
{
    return state.isValid() && state.state < m_model.machines.value(state.machine).states.size();
}

bool Replica::has(TransitionRef ref) const
{
    return ref.machine >= 0 && ref.machine < m_model.machines.size() && ref.isValid()
           && ref.transition < m_model.machines[ref.machine].transitions.size();
}

const Replica::Code &Replica::codeOf(int machine, const QString &text, bool isAction) const
{
    std::shared_ptr<const Code> &code = m_codes[{2 * machine + isAction, text}];
    if (!code) {
        const Expression expression =
            isAction ? m_binder.action(machine, text) : m_binder.guard(machine, text);
        code = std::make_shared<Code>(Code{expression, dimensionsMentioned(expression)});
    }
    return *code;
}

bool Replica::run(const Code &action, std::vector<Scalar> &variables) const
{
    for (const int dimension : action.dimensions)
        m_used[dimension] = true;
    return action.expression.isValid() && !execute(action.expression.root, variables, m_row);
}

bool Replica::run(int machine, const QString &action, std::vector<Scalar> &variables) const
{
    return action.isEmpty() || run(codeOf(machine, action, true), variables);
}

QString Replica::begin(StateRef start, const Row &row)
{
    m_state = {};
    m_row.assign(row.begin(), row.end());
    m_used.assign(m_model.dimensions.size(), false);
    m_variables.assign(m_binder.variables().size(), {});
    bool ready = run(m_firstValues[0], m_variables);
    for (int machine = 0; machine < m_model.machines.size(); ++machine) {
        ready = ready && run(m_firstValues[machine + 1], m_variables)
                && run(machine, m_model.machines[machine].setup, m_variables);
    }
    if (!ready)
        return QStringLiteral("the setup fails");
    if (!start.isValid())
        return {};
    if (!has(start) || !start.in(m_model).start || start.in(m_model).blocked)
        return QStringLiteral("it does not begin in a start state");
    m_state = start;
    return run(start.machine, start.in(m_model).action, m_variables)
               ? QString()
               : QStringLiteral("the start's action fails");
}

bool Replica::canJumpTo(StateRef source) const
{
    return source.isValid() && !source.in(m_model).blocked && !source.in(m_model).shared.isEmpty()
           && source.in(m_model).shared == m_state.in(m_model).shared;
}

bool Replica::leave(TransitionRef ref, StateRef source, std::vector<Scalar> &variables) const
{
    if (source != m_state
        && !(canJumpTo(source) && run(source.machine, source.in(m_model).action, variables)))
        return false;
    if (ref.in(m_model).guard.isEmpty())
        return true;
    const Code &guard = codeOf(ref.machine, ref.in(m_model).guard, false);
    for (const int dimension : guard.dimensions)
        m_used[dimension] = true;
    return guard.expression.isValid() && evaluate(guard.expression.root, variables, m_row).isTrue();
}

QString Replica::take(const Step &step)
{
    if (!has(step))
        return QStringLiteral("there is no such transition");
    const Transition &transition = step.in(m_model);
    if (step.from != m_states.value(transition.from) || step.to != m_states.value(transition.to)
        || !step.to.isValid())
        return QStringLiteral("its ends are not those of its transition");
    if (transition.blocked || step.to.in(m_model).blocked)
        return QStringLiteral("it is blocked");
    if (m_state.isValid() ? !leave(step, step.from, m_variables) : !transition.start)
        return QStringLiteral("it cannot be taken from here");
    if (!m_state.isValid() && !transition.guard.isEmpty()) {
        for (const int dimension : codeOf(step.machine, transition.guard, false).dimensions)
            m_used[dimension] = true;
    }
    for (const DimensionId id : transition.data) {
        if (const int dimension = indexOfId(m_model.dimensions, id); dimension >= 0)
            m_used[dimension] = true;
    }
    m_state = step.to;
    if (!run(step.machine, transition.action, m_variables)
        || !run(step.to.machine, step.to.in(m_model).action, m_variables))
        return QStringLiteral("an action fails");
    return {};
}

QString Replica::refuse(const Step &step) const
{
    if (!has(step) || !m_state.isValid() || step.from != m_state || step.to != m_state)
        return QStringLiteral("a refused step must stay in the current state");
    for (const TransitionRef ref : m_byEvent.value(step.in(m_model).event)) {
        std::vector<Scalar> variables = m_variables;
        if (leave(ref, m_states.value(ref.in(m_model).from), variables))
            return QStringLiteral("its event is accepted here");
    }
    return {};
}

} // namespace pathwise::paths
