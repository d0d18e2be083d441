#include "app/cli/console.h"
#include "engine/coverage/test_file.h"
#include "engine/tables/table.h"
#include "model/formats/tables/jenny_format.h"
#include "model/tr.h"

#include <QFile>

#include <algorithm>
#include <ranges>

namespace pathwise::cli {
namespace {

QString jennyHelp()
{
    const QList<std::pair<QString, QString>> lines{
        {"2..52", Tr::tr("A dimension with this many features, which are called a..z and A..Z.")},
        {"-nN", Tr::tr("How many features at a time to combine, from 1 to 32 (default 2).")},
        {"-w1a2bc", Tr::tr("A without: no test has 1a together with 2b or 2c.")},
        {"-sN", Tr::tr("Another number gives other tests.")},
        {"-oFILE", Tr::tr("Begin with the tests in this file, and add only what is missing.")}};
    QString text = Tr::tr("Usage: %1").arg("pathwise-cli jenny -n2 3 2 2 -w1a2b") + "\n\n";
    for (const auto &[form, meaning] : lines)
        text += "  " + form.leftJustified(10) + meaning + '\n';
    return text;
}

QString jennyLine(const Model &model, const Combination &choices)
{
    QString line;
    for (const auto [dimension, value] : choices)
        line += ' ' + model.dimensions[dimension].name + model.dimensions[dimension].values[value].name;
    return line + " \n";
}

/// jenny says nothing of a tuple that one without spells out.
bool isForbiddenOutright(const Model &model, const Combination &tuple)
{
    const auto isMet = [&](const WithoutPart &part) {
        return std::ranges::any_of(tuple, [&](Choice choice) {
            return part.values.contains(model.dimensions[choice.dimension].values[choice.value].id);
        });
    };
    return std::ranges::any_of(model.withouts, [&](const Without &without) {
        return without.parts.size() <= tuple.size() && std::ranges::all_of(without.parts, isMet);
    });
}

QList<std::pair<Row, Place>> readOldTests(const Model &model, const QString &path)
{
    if (path.isEmpty())
        return {};
    return inTestFile(path, [&] {
        QFile input;
        const bool piped = path == u'-' && input.open(stdin, QIODevice::ReadOnly);
        return readJennyRows(model, decodeText(piped ? input.readAll() : readFile(path)));
    });
}

int runJenny(const QStringList &words)
{
    QList<JennyArgument> arguments;
    for (const QString &word : words)
        arguments.append({word, {}});
    const JennyCommand command = parseJennyArguments(arguments);
    if (command.help) {
        printResult(jennyHelp());
        return exitDone;
    }
    const Model &model = command.imported.model;
    if (model.tableSettings.strength > model.dimensions.size())
        throw Error(Tr::tr("The strength %1 is more than the number of dimensions, %2.")
                        .arg(model.tableSettings.strength)
                        .arg(model.dimensions.size()));

    const QList<std::pair<Row, Place>> old = readOldTests(model, command.oldTests);
    TableOptions options{.settings = model.tableSettings};
    std::ranges::copy(old | std::views::keys, std::back_inserter(options.kept));
    const Table table = generateTable(model, options, consoleJob());
    if (hasErrors(table.problems))
        throw Error(std::ranges::min(table.problems, {}, &Problem::severity).message);
    if (table.status != Table::Status::Complete)
        throw Error(Tr::tr("Stopped before any table was complete."));
    for (const RejectedRow &rejected : table.rejected) {
        const QString message =
            Tr::tr("Test %1 is left out. %2").arg(QString::number(rejected.keptIndex + 1), rejected.reason);
        printMessage(locatedMessage(command.oldTests, old[rejected.keptIndex].second,
                                    Tr::tr("warning: %1").arg(message)));
    }

    QString text;
    for (const Combination &tuple : table.impossible) {
        if (!isForbiddenOutright(model, tuple))
            text += "Could not cover tuple " + jennyLine(model, tuple);
    }
    for (const Row &row : table.rows) {
        Combination choices;
        for (int dimension = 0; dimension < row.size(); ++dimension)
            choices.append({dimension, row[dimension]});
        text += jennyLine(model, choices);
    }
    printResult(text);
    return exitDone;
}

Command jennyCommand()
{
    return {.name = "jenny",
            .summary = Tr::tr("Generate a table with jenny’s own arguments and output."),
            .runRaw = runJenny};
}

} // namespace

PATHWISE_COMMAND(jennyCommand)

} // namespace pathwise::cli
