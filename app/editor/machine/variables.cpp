#include "app/editor/machine/variables.h"

#include "model/expression/lexer.h"
#include "model/tr.h"

namespace pathwise {
namespace {

QString scriptAbout(const Machine &machine, const Subject &subject)
{
    const bool action = subject.field == Subject::Field::Action;
    if (!action && subject.field != Subject::Field::Guard && subject.field != Subject::Field::Invariant)
        return {};
    if (const Transition *transition = findById(machine.transitions, TransitionId(subject.id)))
        return action ? transition->action : transition->guard;
    if (const State *state = findById(machine.states, StateId(subject.id)))
        return action ? state->action : state->invariant;
    if (subject.id == int(machine.id))
        return action ? machine.setup : machine.invariant;
    return {};
}

/// By what stands around the name at `index`: `name = "a"` is text, `not name` a truth, `name < 3` a number.
QString firstValueFor(const QList<Token> &tokens, qsizetype index)
{
    const Token next = tokens.value(index + 1);
    const Token operand = tokens.value(index + 2);
    const auto calculates = [](const Token &token) {
        return token.kind == Token::Kind::Symbol && QStringView(u"=<>+-*/%").contains(token.text.back());
    };
    if (calculates(next) && operand.kind == Token::Kind::Text)
        return QStringLiteral("\"\"");
    const bool truth =
        operand.kind == Token::Kind::Keyword && QStringList{"true", "false", "not"}.contains(operand.text);
    const bool number =
        calculates(next) ? !truth && operand.text != "!" : calculates(tokens.value(index - 1));
    return number ? "0" : "false";
}

} // namespace

QList<ExpressionField::Name> namesInScope(const MachineEditor &editor)
{
    const Model &model = editor.document().model();
    QList<ExpressionField::Name> names;
    for (const Variable &variable : editor.machine().variables)
        names.append({variable.name});
    for (const Variable &variable : model.globals)
        names.append({globalPrefix.toString() + variable.name});
    for (const Dimension &dimension : model.dimensions) {
        names.append({dimension.name});
        for (const Value &value : dimension.values)
            names.last().values.append(value.name);
    }
    return names;
}

Variable variableFrom(const QString &declaration)
{
    const QString value = declaration.section('=', 1).trimmed();
    return {declaration.section('=', 0, 0).trimmed(), value.isEmpty() ? "0" : value};
}

QList<Variable> undeclaredVariables(const MachineEditor &editor)
{
    constexpr int mostProblemsRead = 50;
    QSet<QString> known = nameSet(namesInScope(editor));
    QList<Variable> missing;
    int read = 0;
    for (const Problem &problem : editor.document().problems().all()) {
        if (problem.cause != Problem::Cause::UnknownName || ++read > mostProblemsRead)
            continue;
        const QList<Token> tokens = tokenize(scriptAbout(editor.machine(), problem.subject));
        const qsizetype index = std::ranges::find(tokens, problem.span, &Token::span) - tokens.begin();
        const Token token = tokens.value(index);
        if (token.kind == Token::Kind::Name && tokens.value(index + 1).text != "("
            && !known.contains(token.text)) {
            known.insert(token.text);
            missing.append({token.text, firstValueFor(tokens, index)});
        }
    }
    return missing;
}

void declareVariables(MachineEditor &editor, const QList<Variable> &variables)
{
    editor.edit(Tr::tr("Add Variable"), [&](Model &model, Machine &machine) {
        for (Variable variable : variables) {
            const bool global = variable.name.startsWith(globalPrefix);
            variable.name.remove(0, global ? globalPrefix.size() : 0);
            QList<Variable> &list = global ? model.globals : machine.variables;
            if (const auto old = std::ranges::find(list, variable.name, &Variable::name); old != list.end())
                *old = variable;
            else if (!variable.name.isEmpty())
                list.append(variable);
        }
    });
}

} // namespace pathwise
