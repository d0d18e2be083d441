#include "engine/runner/binding.h"

#include "engine/runner/arguments.h"
#include "model/error.h"
#include "model/naming.h"
#include "model/tr.h"

namespace pathwise::runner {
namespace {

using Role = Instruction::Role;

constexpr qsizetype anyCount = -1;
constexpr QStringView drawnPlaceholder = u"argument";
/// Cannot be typed in a call, so it marks the place of the whole row.
constexpr QStringView rowPlaceholder = u"}";

/// The callable spelled just so, or else one that is spelled alike. Of overloads, that with the fewest
/// parameters.
const Callable *findCallable(const QList<Callable> &callables, const QStringList &names,
                             qsizetype argumentCount)
{
    for (const QString &name : names) {
        for (const bool exactly : {true, false}) {
            const Callable *found = nullptr;
            for (const Callable &callable : callables) {
                const bool named =
                    exactly ? callable.name == name : likeness(callable.name) == likeness(name);
                const bool fits = argumentCount == anyCount || callable.accepts(argumentCount);
                if (named && fits && (!found || callable.parameters.size() < found->parameters.size()))
                    found = &callable;
            }
            if (found)
                return found;
        }
    }
    return nullptr;
}

/// GraphWalker models mark their names with `e_` and `v_`; exported fixtures put a verb before some.
QStringList methodNames(const QString &outright, const QString &name, const QString &mark,
                        const QString &verb)
{
    if (!outright.isEmpty())
        return {outright};
    return {name, verb + name, name.startsWith(mark) ? name.mid(mark.size()) : name};
}

QString lacking(const QList<Callable> &callables, const QString &name, const QString &owner)
{
    QStringList names;
    for (const Callable &callable : callables)
        names << callable.name;
    if (names.contains(name))
        return Tr::tr("“%1” does not take the arguments that “%2” gives it.").arg(name, owner);
    return withSuggestion(Tr::tr("There is no method “%1”, which “%2” needs.").arg(name, owner), name, names);
}

} // namespace

Binding::Binding(const Model &model, Description description)
    : m_model(model), m_description(std::move(description)), m_expectedResults(model)
{
    for (int index = 0; index < model.dimensions.size(); ++index)
        m_dimensionByName.insert(model.dimensions[index].name, index);
    const auto checking = [](const Callable *method) {
        return method ? QList<Instruction>{{Role::Check, Request::check(*method), method}}
                      : QList<Instruction>();
    };
    const QList<Instruction> invariant = checking(findCallable(m_description.methods, {"invariant"}, 0));
    m_checks[{}] = invariant;
    m_factories[{}] = bindFactories({});
    m_rowMethod = bindRowMethod();
    for (int machine = 0; machine < model.machines.size(); ++machine) {
        const QList<State> &states = model.machines[machine].states;
        for (int index = 0; index < states.size(); ++index) {
            m_checks[{machine, index}] = checking(checkOf(states[index])) + invariant;
            if (states[index].start)
                m_factories[{machine, index}] = bindFactories(states[index]);
        }
        const QList<Transition> &transitions = model.machines[machine].transitions;
        for (int index = 0; index < transitions.size(); ++index)
            m_actions[{machine, index}] = bindTransition(transitions[index]);
    }
}

const Callable *Binding::checkOf(const State &state) const
{
    return findCallable(m_description.methods, methodNames(state.method, displayName(state), "v_", "check"),
                        0);
}

Binding::Action Binding::bindCalls(const QString &text, const QList<Callable> &callables,
                                   const QString &owner) const
{
    const PlainCalls parsed = parseCalls(text);
    if (!parsed.problems.isEmpty())
        return {{}, Tr::tr("Calls of “%1”: %2").arg(owner, parsed.problems.first().message)};
    Action action;
    for (const PlainCall &call : parsed.calls) {
        const Callable *callable = findCallable(callables, {call.name}, call.arguments.size());
        if (!callable)
            return {{}, lacking(callables, call.name, owner)};
        for (const PlainCall::Argument &each :
             call.arguments + QList{call.expected.value_or(PlainCall::Argument())}) {
            if (!each.placeholder.isEmpty() && each.placeholder != drawnPlaceholder
                && !m_dimensionByName.contains(each.placeholder))
                return {{},
                        Tr::tr("Calls of “%1”: %2")
                            .arg(owner, Tr::tr("There is no dimension “%1”.").arg(each.placeholder))};
        }
        action.calls << BoundCall{callable, call};
    }
    return action;
}

/// A parameter takes the dimension that it is named like, or else the next one, or else a generated value.
Binding::Action Binding::withArguments(const Callable &method, const QList<int> &dimensions) const
{
    PlainCall call;
    QList<int> unnamed = dimensions;
    for (const Parameter &parameter : method.parameters) {
        const auto named = std::ranges::find_if(dimensions, [&](int index) {
            return likeness(m_model.dimensions[index].name) == likeness(parameter.name);
        });
        call.arguments << PlainCall::Argument{
            {}, named == dimensions.end() ? QString() : m_model.dimensions[*named].name};
        if (named != dimensions.end())
            unnamed.removeAll(*named);
    }
    for (qsizetype index = 0; index < call.arguments.size(); ++index) {
        const Parameter &parameter = method.parameters[index];
        QString &placeholder = call.arguments[index].placeholder;
        if (!placeholder.isEmpty())
            continue;
        if (!dimensions.isEmpty()
            && (parameter.type == "map" || (method.parameters.size() == 1 && dimensions.size() > 1)))
            placeholder = rowPlaceholder.toString();
        else if (!unnamed.isEmpty())
            placeholder = m_model.dimensions[unnamed.takeFirst()].name;
        else if (parameter.optional)
            call.arguments.resize(index);
        else if (generatedArgument(parameter, 1).isUndefined())
            return {{}, missingGeneratorText(method, parameter)};
        else
            placeholder = drawnPlaceholder.toString();
    }
    return {{{&method, call}}, {}};
}

Binding::Action Binding::bindTransition(const Transition &transition) const
{
    const QString name = displayName(transition);
    if (!transition.calls.trimmed().isEmpty())
        return bindCalls(transition.calls, m_description.methods, name);
    if (transition.event.isEmpty() && transition.method.isEmpty())
        return {};
    const QStringList names = methodNames(transition.method, name, "e_", "do");
    const QList<int> dimensions = dimensionsOfStep(m_model, transition);
    const Callable *method = findCallable(m_description.methods, names, dimensions.size());
    if (!method)
        method = findCallable(m_description.methods, names, anyCount);
    return method ? withArguments(*method, dimensions)
                  : Action{{}, lacking(m_description.methods, names.first(), name)};
}

Binding::Action Binding::bindFactories(const State &state) const
{
    if (!state.factories.isEmpty())
        return bindCalls(state.factories.join('\n'), m_description.constructors, displayName(state));
    for (const Callable &constructor : m_description.constructors) {
        if (!constructor.isFactory && constructor.accepts(0))
            return {{{&constructor, {}}}, {}};
    }
    return {{},
            Tr::tr("%1 has no constructor without arguments. Give the start state a factory.")
                .arg(m_description.className)};
}

Binding::Action Binding::bindRowMethod() const
{
    const Callable *method = findCallable(m_description.methods, {"test"}, anyCount);
    if (!method || method->parameters.isEmpty())
        return {{}, lacking(m_description.methods, "test", Tr::tr("a table row"))};
    QList<int> dimensions(m_model.dimensions.size());
    std::iota(dimensions.begin(), dimensions.end(), 0);
    return withArguments(*method, dimensions);
}

const Binding::Action &Binding::factoriesOf(const TestCase &test) const
{
    return m_factories.at(test.path.start.isValid() ? test.path.start : StateRef());
}

void Binding::require(const QList<TestCase> &tests) const
{
    QStringList missing;
    const auto note = [&](const QString &sentence) {
        if (!sentence.isEmpty() && !missing.contains(sentence))
            missing << sentence;
    };
    for (const TestCase &test : tests) {
        note(factoriesOf(test).missing);
        note(test.isRow ? m_rowMethod.missing : QString());
        for (const Step &step : test.path.steps)
            note(m_actions.at(step).missing);
    }
    if (!missing.isEmpty())
        throw Error(missing.join('\n'));
}

QStringList Binding::skippedChecks(const QList<TestCase> &tests) const
{
    QStringList names;
    const bool hasPaths = !std::ranges::all_of(tests, &TestCase::isRow);
    for (const Machine &machine : hasPaths ? m_model.machines : QList<Machine>()) {
        for (const State &state : machine.states) {
            if (!checkOf(state))
                names << (state.method.isEmpty() ? displayName(state) : state.method);
        }
    }
    if (m_checks.at({}).isEmpty())
        names << "invariant";
    names.removeDuplicates();
    return names;
}

QString Binding::factoryText(const TestCase &test, int factory) const
{
    return test.path.start.isValid() ? test.path.start.in(m_model).factories.value(factory) : QString();
}

QStringList Binding::namesIn(const Row &row) const
{
    return RowSpeller(m_model, {}, RowSpeller::Invalid::Plain).spell(row);
}

QJsonValue Binding::argument(const PlainCall::Argument &argument, const Parameter &parameter, const Row &data,
                             int drawn) const
{
    if (const int dimension = m_dimensionByName.value(argument.placeholder, -1);
        dimension >= 0 && !argument.placeholder.isEmpty()) {
        const int value = data.value(dimension, notApplicable);
        return value < 0 ? QJsonValue()
                         : valueArgument(parameter, m_model.dimensions[dimension].values[value].name);
    }
    if (argument.placeholder == drawnPlaceholder)
        return generatedArgument(parameter, std::max(drawn, 1));
    if (argument.placeholder == rowPlaceholder) {
        QJsonObject row;
        const QStringList names = namesIn(data);
        for (int dimension = 0; dimension < names.size(); ++dimension)
            row.insert(m_model.dimensions[dimension].name, valueArgument({.type = "text"}, names[dimension]));
        return row;
    }
    const Scalar &value = argument.value;
    return value.kind == Scalar::Kind::Text      ? QJsonValue(value.text)
           : value.kind == Scalar::Kind::Number  ? QJsonValue(value.number)
           : value.kind == Scalar::Kind::Boolean ? QJsonValue(value.isTrue())
                                                 : QJsonValue();
}

Instruction Binding::instruction(Role role, const BoundCall &bound, const Row &data, int drawn) const
{
    QJsonArray arguments;
    for (const PlainCall::Argument &each : bound.call.arguments)
        arguments << argument(each, bound.callable->parameters[arguments.size()], data, drawn);
    Instruction result{role,
                       (role == Role::Create ? Request::create : Request::call)(*bound.callable, arguments),
                       bound.callable};
    if (bound.call.expected && role == Role::Call) {
        const QJsonValue expected = argument(*bound.call.expected, {.type = "any"}, data, drawn);
        result.expected << (expected.isString() ? expected.toString() : jsonText(expected));
    }
    return result;
}

Instruction Binding::creation(const TestCase &test, int factory) const
{
    return instruction(Role::Create, factoriesOf(test).calls[factory], test.path.data, 0);
}

QList<Instruction> Binding::calls(const Step &step, const Row &data) const
{
    QList<Instruction> instructions;
    for (const BoundCall &bound : m_actions.at(step).calls)
        instructions.insert(
            instructions.size(), bound.call.repeats,
            instruction(step.refused ? Role::RefusedCall : Role::Call, bound, data, step.argument));
    return instructions;
}

Instruction Binding::rowCall(const Path &row) const
{
    Instruction call = instruction(Role::Call, m_rowMethod.calls.first(), row.data, 0);
    call.expected = m_expectedResults.of(row.data, namesIn(row.data), row.expected);
    return call;
}

const QList<Instruction> &Binding::checks(StateRef state) const
{
    return m_checks.at(state.isValid() ? state : StateRef());
}

} // namespace pathwise::runner
