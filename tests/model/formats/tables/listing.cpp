#include "tests/model/formats/tables/listing.h"

#include "model/naming.h"
#include "model/rows.h"
#include "model/validation.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/fixtures.h"

namespace pathwise::test {
namespace {

QString rowText(const Model &model, const Row &row)
{
    QStringList cells;
    for (int index = 0; index < row.size(); ++index)
        cells << (row[index] < 0 ? "*" : markedName(model.dimensions[index].values[row[index]]));
    return cells.join(' ');
}

} // namespace

QString dimensionsText(const Model &model)
{
    QStringList lines;
    for (const Dimension &dimension : model.dimensions) {
        QString line = dimension.name + (dimension.strength ? QString("@%1:").arg(dimension.strength) : ":");
        for (const Value &value : dimension.values)
            line += ' ' + (QStringList(markedName(value)) + value.aliases).join('|')
                    + (value.weight == 1 ? QString() : QString("(%1)").arg(value.weight));
        lines << line;
    }
    return lines.join("; ");
}

QString validRowsText(const Model &model)
{
    if (const QList<Problem> problems = validateCombinations(model); hasErrors(problems))
        return messagesOf(problems).join(' ');
    std::vector<Row> rows = BruteForce(model).validRows();
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    for (const Row &row : rows)
        lines << rowText(model, row);
    return lines.join("; ");
}

QString storedTestsText(const Model &model)
{
    QStringList lines;
    for (const TableTest &test : model.table.tests)
        lines << rowText(model, RowConverter(model).toRow(test.values));
    return lines.join("; ");
}

QStringList warningsOf(const Imported &imported)
{
    QStringList lines;
    for (const ReadWarning &warning : imported.warnings)
        lines << locatedMessage({}, warning.place, warning.message);
    return lines;
}

} // namespace pathwise::test
