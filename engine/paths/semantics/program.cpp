#include "engine/paths/semantics/program.h"

#include "engine/paths/semantics/data_rows.h"
#include "model/naming.h"

namespace pathwise::paths {

namespace {

void sortUnique(QList<int> &list)
{
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

ScriptPointer scriptOf(Expression expression, const QString &text, Subject subject)
{
    auto script = std::make_unique<Script>();
    script->text = text.simplified();
    script->subject = subject;
    const auto error = std::ranges::find(expression.problems, Problem::Severity::Error, &Problem::severity);
    if (error != expression.problems.end()) {
        script->error = error->message;
        return script;
    }
    script->root = std::move(expression.root);
    forEachNode(script->root, [&](const Node &node) {
        if (node.op == Op::Dimension || node.op == Op::ValueIn || node.op == Op::Applies)
            script->dimensions.append(node.slot);
    });
    sortUnique(script->dimensions);
    return script;
}

ScriptPointer compile(const Binder &binder, int machine, const QString &text, Subject subject)
{
    if (QStringView(text).trimmed().isEmpty())
        return nullptr;
    const bool isAction = subject.field == Subject::Field::Action;
    return scriptOf(isAction ? binder.action(machine, text) : binder.guard(machine, text), text, subject);
}

QString qualified(const Model &model, int machine, const QString &name)
{
    const QString &prefix = model.machines[machine].name;
    return model.machines.size() > 1 && !prefix.isEmpty() ? prefix + QStringLiteral(": ") + name : name;
}

} // namespace

Program::Program(const Model &source, const Job &job) : model(source)
{
    using Field = Subject::Field;
    const Binder binder(source);
    variables = binder.variables();
    setup.push_back(scriptOf(binder.firstValues(-1), {}, {Subject::Kind::Model, 0, Field::Variables}));
    QHash<QString, int> groupByName;
    for (int index = 0; index < source.machines.size(); ++index) {
        const Machine &machine = source.machines[index];
        const auto about = [&](Field field) {
            return Subject{Subject::Kind::Machine, int(machine.id), field};
        };
        setup.push_back(scriptOf(binder.firstValues(index), {}, about(Field::Variables)));
        setup.push_back(compile(binder, index, machine.setup, about(Field::Action)));
        machineInvariants.push_back(compile(binder, index, machine.invariant, about(Field::Invariant)));
        addStates(binder, index, groupByName);
    }
    for (int index = 0; index < source.machines.size(); ++index)
        addTransitions(binder, index);
    if (!startTransitions.empty())
        starts.push_back(aheadOfStart);
    addData(job);
}

Program::~Program() = default;

void Program::addStates(const Binder &binder, int machine, QHash<QString, int> &groupByName)
{
    m_firstState.push_back(int(states.size()));
    int position = 0;
    for (const State &state : model.machines.at(machine).states) {
        const int index = int(states.size());
        const int group = groupByName.value(state.shared, int(groups.size()));
        if (group == std::ssize(groups))
            groups.emplace_back();
        if (!state.shared.isEmpty())
            groupByName.insert(state.shared, group);
        groups[group].states.push_back(index);
        const auto script = [&](const QString &text, Subject::Field field) {
            return compile(binder, machine, text, {Subject::Kind::State, int(state.id), field});
        };
        states.push_back({{machine, position++},
                          group,
                          state.blocked,
                          state.final,
                          script(state.action, Subject::Field::Action),
                          script(state.invariant, Subject::Field::Invariant)});
        stateById.insert(state.id, index);
        if (state.start && !state.blocked)
            starts.push_back(index);
    }
}

void Program::addTransitions(const Binder &binder, int machine)
{
    m_firstTransition.push_back(int(transitions.size()));
    int position = 0;
    for (const Transition &transition : model.machines.at(machine).transitions) {
        const int index = int(transitions.size());
        const auto script = [&](const QString &text, Subject::Field field) {
            return compile(binder, machine, text, {Subject::Kind::Transition, int(transition.id), field});
        };
        TransitionCode &code = transitions.emplace_back();
        code.ref = {machine, position++};
        code.from = stateById.value(transition.from, -1);
        code.to = stateById.value(transition.to, -1);
        code.cost = std::clamp(transition.cost, 0, maximumCost);
        code.blocked = transition.blocked || (code.to >= 0 && states[code.to].blocked);
        code.guard = script(transition.guard, Subject::Field::Guard);
        code.action = script(transition.action, Subject::Field::Action);
        for (const DimensionId id : transition.data) {
            if (const int dimension = indexOfId(model.dimensions, id); dimension >= 0)
                code.data.append(dimension);
        }
        sortUnique(code.data);
        transitionById.insert(transition.id, index);
        if (code.blocked || code.to < 0)
            continue;
        code.uses = code.data;
        for (const Script *part : {code.guard.get(), code.action.get(), states[code.to].action.get()}) {
            if (part)
                code.uses += part->dimensions;
        }
        code.readsValues = code.uses.size() > code.data.size();
        sortUnique(code.uses);
        if (code.from >= 0 && !states[code.from].blocked)
            groups[states[code.from].group].moves.push_back(index);
        if (transition.start)
            startTransitions.push_back(index);
    }
}

void Program::addData(const Job &job)
{
    QList<int> read;
    forEachScript([&](const Script &script) { read += script.dimensions; });
    sortUnique(read);
    QList<int> used = read;
    for (const TransitionCode &code : transitions)
        used += code.uses;
    sortUnique(used);
    if (!used.isEmpty())
        data = std::make_unique<DataRows>(model, read, used, job);
}

void Program::forEachScript(const std::function<void(const Script &)> &visit) const
{
    const auto offer = [&](const ScriptPointer &script) {
        if (script && script->error.isEmpty())
            visit(*script);
    };
    std::ranges::for_each(setup, offer);
    std::ranges::for_each(machineInvariants, offer);
    for (const StateCode &code : states) {
        offer(code.action);
        offer(code.invariant);
    }
    for (const TransitionCode &code : transitions) {
        offer(code.guard);
        offer(code.action);
    }
}

int Program::indexOf(StateRef ref) const
{
    return ref.isValid() ? m_firstState[ref.machine] + ref.state : aheadOfStart;
}

int Program::indexOf(TransitionRef ref) const
{
    return m_firstTransition[ref.machine] + ref.transition;
}

Step Program::stepOf(int transition) const
{
    const TransitionCode &code = transitions[transition];
    return {code.ref, refOf(code.from), refOf(code.to)};
}

bool Program::isDoorstep(int state) const
{
    return std::ranges::any_of(startTransitions, [&](int index) { return transitions[index].from == state; });
}

QString Program::stateName(int index) const
{
    return qualified(model, states[index].ref.machine, displayName(state(index)));
}

QString Program::transitionName(int index) const
{
    return qualified(model, transitions[index].ref.machine, displayName(transition(index)));
}

} // namespace pathwise::paths
