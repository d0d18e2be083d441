#include "model/formats/machines/scripts.h"

#include "model/expression/lexer.h"
#include "model/expression/parser.h"

#include <QRegularExpression>
#include <QSet>

namespace pathwise {
namespace {

/// Rewrites the names of variables, leaving alone strings, comments, members, calls and reserved words.
QString withVariablesRewritten(const QString &script, const std::function<QString(const QString &)> &rewrite)
{
    static const QRegularExpression word(
        R"("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|/\*.*?\*/|//[^\n]*|[.\d][\w$]*+|([\w$]++)(?!\s*[.(]))"
        R"(|[\w$]++)",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QSet<QString> reserved{"true", "false",  "null", "undefined", "var",
                                        "let",  "const",  "if",   "else",      "return",
                                        "new",  "typeof", "for",  "while",     "function"};
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(script)) {
        if (!match.hasCaptured(1) || reserved.contains(match.captured(1)))
            continue;
        result += script.mid(copied, match.capturedStart() - copied) + rewrite(match.captured(1));
        copied = match.capturedEnd();
    }
    return result + script.mid(copied);
}

QString translated(const QString &script, Expression (*parse)(const QString &))
{
    QString text = script.trimmed();
    while (text.endsWith(u';'))
        text = text.chopped(1).trimmed();
    if (text.isEmpty() || parse(text).isValid())
        return text;

    // A variable may be named like one of our keywords, and our functions are members of Math there.
    static const QRegularExpression mathCall(R"(\bMath\.(?=(?:min|max|abs)\s*\())");
    const QString mended = withVariablesRewritten(text, quotedName).remove(mathCall);
    return parse(mended).isValid() ? mended : text;
}

QString joinedActions(const QStringList &actions)
{
    QString joined;
    for (const QString &action : actions) {
        if (!joined.isEmpty() && !action.isEmpty())
            joined += joined.contains("//") ? "\n" : "; ";
        joined += action;
    }
    return joined;
}

bool isConstant(const Node &node)
{
    return node.op != Op::Name && std::ranges::all_of(node.operands, isConstant);
}

/// Collects the variables of a model in the order in which its scripts first assign them.
class Declarations {
public:
    explicit Declarations(Model &model) : m_model(model) {}

    /// Declares what the action assigns, if those are all its statements and the first word on each name.
    bool takeAsFirstValues(int machine, const QString &action)
    {
        const Expression parsed = parseAction(action);
        if (!parsed.isValid())
            return false;
        QSet<QString> assigned;
        for (const Node &statement : parsed.root.operands) {
            if (statement.op != Op::Assign || !isConstant(statement.operands[1]))
                return false;
            const QString &name = statement.operands[0].value.text;
            if (m_known.contains(keyOf(machine, name)) || assigned.contains(name))
                return false;
            assigned.insert(name);
        }
        for (const Node &statement : parsed.root.operands)
            declare(machine, statement.operands[0].value.text, printExpression(statement.operands[1]));
        return true;
    }

    void declareAssigned(int machine, const QString &action)
    {
        if (action.isEmpty())
            return;
        const Expression parsed = parseAction(action);
        if (!parsed.isValid())
            return;
        forEachNode(parsed.root, [&](const Node &node) {
            if (node.op == Op::Assign)
                declare(machine, node.operands[0].value.text, {});
        });
    }

private:
    using Key = std::pair<int, QString>;

    static Key keyOf(int machine, const QString &name)
    {
        return {name.startsWith(globalMark) ? -1 : machine, name};
    }

    void declare(int machine, const QString &name, const QString &initial)
    {
        const Key key = keyOf(machine, name);
        if (m_known.contains(key))
            return;
        m_known.insert(key);
        if (key.first < 0)
            m_model.globals.append({name.mid(globalMark.size()), initial});
        else
            m_model.machines[machine].variables.append({name, initial});
    }

    Model &m_model;
    QSet<Key> m_known;
};

} // namespace

QString importedGuard(const QString &script)
{
    return translated(script, parseExpression);
}

QString importedAction(const QStringList &scripts)
{
    QStringList actions;
    for (const QString &script : scripts)
        actions.append(translated(script, parseAction));
    return joinedActions(actions);
}

QString withGlobalScope(const QString &script)
{
    if (!script.contains(globalMark))
        return script;
    return withVariablesRewritten(QString(script).remove(globalMark),
                                  [](const QString &name) { return globalMark + name; });
}

void declareVariables(Model &model, const QList<QStringList> &setupScripts)
{
    Declarations declarations(model);
    for (int index = 0; index < setupScripts.size(); ++index) {
        QStringList setup;
        for (const QString &script : setupScripts[index]) {
            const QString action = translated(script, parseAction);
            if (declarations.takeAsFirstValues(index, action))
                continue;
            declarations.declareAssigned(index, action);
            setup.append(action);
        }
        model.machines[index].setup = joinedActions(setup);
    }
    for (int index = 0; index < model.machines.size(); ++index) {
        const Machine machine = model.machines[index];
        for (const State &state : machine.states)
            declarations.declareAssigned(index, state.action);
        for (const Transition &transition : machine.transitions)
            declarations.declareAssigned(index, transition.action);
    }
}

} // namespace pathwise
