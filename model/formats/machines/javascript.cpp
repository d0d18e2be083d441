#include "model/formats/machines/javascript.h"

#include "model/expression/lexer.h"
#include "model/expression/parser.h"
#include "model/formats/machines/machine_builder.h"
#include "model/formats/machines/scripts.h"
#include "model/tr.h"

#include <QSet>

namespace pathwise {
namespace {

/// JavaScript's precedence.
enum Power { Conditional = 1, Either, Both, Equality, Order, Sum, Product, Prefix, Atom };

const QMap<Op, std::pair<QString, Power>> infixForms{
    {Op::Or, {" || ", Either}},         {Op::And, {" && ", Both}},           {Op::Equal, {" == ", Equality}},
    {Op::NotEqual, {" != ", Equality}}, {Op::Less, {" < ", Order}},          {Op::LessEqual, {" <= ", Order}},
    {Op::Greater, {" > ", Order}},      {Op::GreaterEqual, {" >= ", Order}}, {Op::Add, {" + ", Sum}},
    {Op::Subtract, {" - ", Sum}},       {Op::Multiply, {" * ", Product}},    {Op::Divide, {" / ", Product}},
    {Op::Remainder, {" % ", Product}}};

QString literalOf(const Scalar &value)
{
    if (value.kind == Scalar::Kind::Boolean)
        return value.isTrue() ? "true" : "false";
    return jsonLiteral(value.kind == Scalar::Kind::Text ? QJsonValue(value.text) : QJsonValue(value.number));
}

bool mixesScopes(const Node &root)
{
    QSet<bool> scopes;
    forEachNode(root, [&](const Node &node) {
        if (node.op == Op::Name)
            scopes.insert(node.value.text.startsWith(globalMark));
    });
    return scopes.size() > 1;
}

} // namespace

QString JavaScriptWriter::name(const QString &variable) const
{
    static const QStringList reserved =
        QString("break case catch class const continue debugger default delete do "
                "else enum export extends false finally for function if import in instanceof let new null "
                "return super "
                "switch this throw true try typeof undefined var void while with")
            .split(u' ');
    const bool isGlobal = variable.startsWith(globalMark);
    QString identifier;
    for (const QChar character : variable.mid(isGlobal ? globalMark.size() : 0)) {
        if (character.isLetter() || character == u'_' || character == u'$'
            || (character.isDigit() && !identifier.isEmpty()))
            identifier += character;
        else
            identifier += u'$' + QString::number(character.unicode(), 16) + u'_';
    }
    return (isGlobal ? m_globalPrefix : QString()) + identifier + (reserved.contains(identifier) ? "$" : "");
}

QString JavaScriptWriter::expression(const QString &text)
{
    const Expression parsed = parseExpression(text);
    if (!parsed.isValid()) {
        lose(Tr::tr("“%1” cannot be read, and is written as it stands.").arg(text));
        return text;
    }
    checkScope(parsed.root, text);
    return isJavaScript(text, parsed.root) ? text : print(parsed.root);
}

std::optional<QList<JavaScriptWriter::Assignment>> JavaScriptWriter::assignments(const QString &action)
{
    const Expression parsed = parseAction(action);
    if (!parsed.isValid()) {
        lose(Tr::tr("“%1” cannot be read, and is written as it stands.").arg(action));
        return {};
    }
    QList<Assignment> result;
    for (const Node &statement : parsed.root.operands) {
        checkScope(statement, action);
        result.append({print(statement.operands[0]), print(statement.operands[1])});
    }
    return result;
}

QStringList JavaScriptWriter::scripts(const QString &action)
{
    const std::optional<QList<Assignment>> statements = assignments(action);
    if (statements && statements->isEmpty())
        return {};
    const Node root = parseAction(action).root;
    if (!statements || (isJavaScript(action, root) && !mixesScopes(root)))
        return {action.trimmed().endsWith(u';') ? action : action + u';'};
    QStringList result;
    for (const Assignment &statement : *statements)
        result.append(statement.variable + " = " + statement.value + u';');
    return result;
}

bool JavaScriptWriter::isJavaScript(const QString &text, const Node &root) const
{
    int equalities = 0;
    bool common = true;
    forEachNode(root, [&](const Node &node) {
        equalities += node.op == Op::Equal;
        common &= infixForms.contains(node.op)
                  || QList{Op::Literal, Op::Name, Op::Not, Op::Negate, Op::Choice, Op::Assign, Op::Sequence}
                         .contains(node.op);
        common &= node.op != Op::Name || name(node.value.text) == node.value.text;
    });
    for (const Token &token : tokenize(text)) {
        const QStringView written = QStringView(text).mid(token.span.start, token.span.length);
        equalities -= written == u"==" || written == u"===";
        common &= !written.startsWith(u'[') && !written.startsWith(u'“') && written != u"<>"
                  && (token.kind != Token::Kind::Keyword || written == u"true" || written == u"false");
    }
    return common && equalities == 0; // What is left over was written with a single sign.
}

QString JavaScriptWriter::print(const Node &node, int floor)
{
    const auto [text, power] = printWithPower(node);
    return power < floor ? u'(' + text + u')' : text;
}

QString JavaScriptWriter::printAll(const Node &node, const QString &between, int floor)
{
    QStringList parts;
    for (const Node &operand : node.operands)
        parts.append(print(operand, parts.isEmpty() ? floor : floor + 1));
    return parts.join(between);
}

std::pair<QString, int> JavaScriptWriter::printWithPower(const Node &node)
{
    if (const auto form = infixForms.find(node.op); form != infixForms.end())
        return {printAll(node, form->first, form->second), form->second};

    const auto operand = [&](int index, int floor) { return print(node.operands[index], floor); };
    QStringList parts;
    switch (node.op) {
    case Op::Literal:
        return {literalOf(node.value), node.value.number < 0 ? Prefix : Atom};
    case Op::Name:
        return {name(node.value.text), Atom};
    case Op::Not:
        return {u'!' + operand(0, Prefix), Prefix};
    case Op::Negate:
        return {u'-' + operand(0, Atom), Prefix};
    case Op::Implies:
        return {u'!' + operand(0, Prefix) + " || " + operand(1, Either), Either};
    case Op::Iff:
        return {u'!' + operand(0, Prefix) + " == !" + operand(1, Prefix), Equality};
    case Op::Choice:
        return {operand(0, Either) + " ? " + operand(1, 0) + " : " + operand(2, 0), Conditional};
    case Op::In:
        for (int index = 1; index < std::ssize(node.operands); ++index)
            parts.append(operand(0, Equality) + " == " + operand(index, Order));
        return {parts.isEmpty() ? "false" : parts.join(" || "), Either};
    case Op::Count:
        for (const Node &counted : node.operands)
            parts.append(u'(' + print(counted, Either) + " ? 1 : 0)");
        return {parts.isEmpty() ? "0" : parts.join(" + "), Sum};
    case Op::Quotient:
        return {QStringLiteral("(%1 - %1 % %2) / %2").arg(operand(0, Product), operand(1, Prefix)), Product};
    case Op::Min:
    case Op::Max:
    case Op::Abs: {
        const QString function = node.op == Op::Min ? "min" : node.op == Op::Max ? "max" : "abs";
        return {"Math." + function + u'(' + printAll(node, ", ", 0) + u')', Atom};
    }
    default:
        lose(Tr::tr("“%1” has no form in JavaScript, and is written as it stands.")
                 .arg(printExpression(node)));
        return {printExpression(node), 0};
    }
}

void JavaScriptWriter::checkScope(const Node &node, const QString &text)
{
    if (m_globalPrefix == globalMark && mixesScopes(node))
        lose(Tr::tr("GraphWalker cannot run “%1”, which has both global variables and a machine’s own.")
                 .arg(text));
}

void JavaScriptWriter::lose(const QString &loss)
{
    if (!m_losses.contains(loss))
        m_losses.append(loss);
}

QStringList setupActions(const Model &model, int machine)
{
    QStringList actions;
    const auto assign = [&](const QList<Variable> &variables, const QString &prefix) {
        for (const Variable &variable : variables) {
            // Bare, `a = b` would be read as a chain of assignments.
            const bool compares = parseExpression(variable.initial).root.op == Op::Equal;
            if (!variable.initial.trimmed().isEmpty())
                actions << quotedName(prefix + variable.name) + " = "
                               + (compares ? u'(' + variable.initial + u')' : variable.initial);
        }
    };
    if (machine == 0)
        assign(model.globals, globalMark);
    assign(model.machines[machine].variables, {});
    if (!model.machines[machine].setup.trimmed().isEmpty())
        actions << model.machines[machine].setup;
    return actions;
}

} // namespace pathwise
