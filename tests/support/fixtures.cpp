#include "tests/support/fixtures.h"

#include "model/edits.h"
#include "model/files.h"
#include "model/formats/pathwise_format.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace pathwise::test {

Model modelOf(const QStringList &dimensions, const QStringList &withouts, const QStringList &rules)
{
    Model model;
    for (const QString &line : dimensions) {
        const QString rest = line.section(':', 1);
        addDimension(model, line.section(':', 0, 0).trimmed(),
                     rest.section(" when ", 0, 0).split(' ', Qt::SkipEmptyParts));
        model.dimensions.last().condition = rest.section(" when ", 1);
        for (Value &value : model.dimensions.last().values) {
            value.invalid = value.name.startsWith('~');
            value.name.remove(0, value.invalid ? 1 : 0);
        }
    }
    for (const QString &line : withouts) {
        const QStringList names = line.split(' ', Qt::SkipEmptyParts);
        QList<WithoutPart> parts;
        for (const Dimension &dimension : std::as_const(model.dimensions)) {
            WithoutPart part{dimension.id, {}};
            for (const Value &value : dimension.values) {
                if (names.contains(value.name) || names.contains('~' + value.name))
                    part.values << value.id;
            }
            if (!part.values.isEmpty())
                parts << part;
        }
        addWithout(model, parts);
    }
    for (const QString &rule : rules)
        addRule(model, rule);
    return model;
}

void addMachineOf(Model &model, const QStringList &transitions, const QStringList &variables)
{
    const MachineId id = addMachine(model, QString("M%1").arg(model.machines.size() + 1));
    Machine &machine = model.machines.last();
    QHash<QString, StateId> states;
    const auto stateNamed = [&](const QString &name) {
        if (!states.contains(name))
            states.insert(name, addState(model, id, name));
        return states.value(name);
    };
    static const QRegularExpression form(R"(^(.+?) -> ([^:]+)(?::\s*([^\[/]*)(?:\[(.*)\])?\s*(?:/(.*))?)?$)");
    for (const QString &line : transitions) {
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch())
            qFatal("Not a transition: %s", qPrintable(line));
        const StateId from = stateNamed(match.captured(1));
        addTransition(model, id, from, stateNamed(match.captured(2)), match.captured(3).trimmed());
        machine.transitions.last().guard = match.captured(4);
        machine.transitions.last().action = match.captured(5).trimmed();
    }
    if (!machine.states.isEmpty())
        machine.states.first().start = true;
    for (const QString &variable : variables)
        machine.variables << Variable{variable.section('=', 0, 0).trimmed(),
                                      variable.section('=', 1).trimmed()};
}

Model machineOf(const QStringList &transitions, const QStringList &variables)
{
    Model model;
    addMachineOf(model, transitions, variables);
    return model;
}

QString sourcePath(const QString &relative)
{
    return PATHWISE_SOURCE_DIR "/" + relative;
}

Model exampleModel(const QString &name)
{
    return readPathwise(decodeText(readFile(sourcePath("resources/examples/" + name + ".pathwise")))).model;
}

QStringList messagesOf(const QList<Problem> &problems)
{
    QStringList messages;
    for (const Problem &problem : problems)
        messages << problem.message;
    return messages;
}

QString errorOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.located();
    }
    return {};
}

ProgramResult runProgram(const QString &program, const QStringList &arguments, const QString &folder,
                         const QStringList &environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString &entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.closeWriteChannel();
    if (!process.waitForFinished(280'000))
        return {-1, {}, program + ": " + process.errorString()};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramResult runCli(const QStringList &arguments, const QString &folder, const QStringList &environment)
{
    return runProgram(QCoreApplication::applicationDirPath() + "/pathwise-cli", arguments, folder,
                      environment);
}

} // namespace pathwise::test
