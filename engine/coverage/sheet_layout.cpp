#include "engine/coverage/sheet_layout.h"

#include "model/naming.h"
#include "model/sheets/column_meanings.h"
#include "model/sheets/name_index.h"
#include "model/tr.h"

#include <QSet>

namespace pathwise {
namespace {

/// A heading spelled just like a dimension wins over one that is only similar.
void findDimensionColumns(const Model &model, const SheetRow &header, SheetLayout &layout)
{
    layout.columns.fill(-1, model.dimensions.size());
    QSet<int> taken;
    for (const auto comparable :
         {+[](const QString &name) { return name; }, comparableName, comparableHeading}) {
        NameIndex unmatched;
        for (int dimension = 0; dimension < model.dimensions.size(); ++dimension) {
            if (layout.columns[dimension] < 0)
                unmatched.add(comparable(model.dimensions[dimension].name), dimension);
        }
        for (int column = 0; column < header.cells.size(); ++column) {
            const int dimension =
                taken.contains(column) ? -1 : unmatched.exactly(comparable(header.cells[column]));
            if (dimension < 0)
                continue;
            if (layout.columns[dimension] >= 0)
                throw Error(Tr::tr("Two columns are headed “%1”.").arg(header.cells[column]),
                            header.place(column));
            layout.columns[dimension] = column;
            taken.insert(column);
        }
    }
}

void findOtherColumns(const Sheet &sheet, const MatchOptions &options, SheetLayout &layout)
{
    const SheetRow &header = sheet.rows[layout.header];
    const QSet<int> taken(layout.columns.begin(), layout.columns.end());
    for (int column = 0; column < header.cells.size(); ++column) {
        const QString heading = header.cells[column].trimmed();
        if (heading.isEmpty() || taken.contains(column))
            continue;
        if (layout.result < 0
            && (options.resultColumn.isEmpty()
                    ? isResultColumn(sheet, layout.header, column)
                    : comparableHeading(heading) == comparableHeading(options.resultColumn)))
            layout.result = column;
        else if (layout.label < 0 && isLabelHeading(heading))
            layout.label = column;
        else if (layout.expected < 0 && isExpectedHeading(heading))
            layout.expected = column;
        else
            layout.ignoredColumns.append(heading);
    }
    if (layout.result < 0 && !options.resultColumn.isEmpty())
        throw Error(withSuggestion(Tr::tr("No column is headed “%1”.").arg(options.resultColumn),
                                   options.resultColumn, header.cells),
                    header.place(0));
}

} // namespace

QStringList dimensionNames(const Model &model)
{
    QStringList names;
    for (const Dimension &dimension : model.dimensions)
        names.append(dimension.name);
    return names;
}

SheetLayout layoutOf(const Model &model, const Sheet &sheet, const MatchOptions &options)
{
    constexpr int mostNamed = 5;
    const QStringList names = dimensionNames(model);
    if (names.isEmpty())
        throw Error(Tr::tr("The model has no dimensions."));
    SheetLayout layout{.header = headerRowOf(sheet, names)};
    if (layout.header < 0)
        throw Error(Tr::tr("No row names the model's dimensions. Add a header such as “%1”.")
                        .arg(names.mid(0, mostNamed).join(u", ")),
                    {std::max(1, sheet.rows.value(0).line), 1});
    const SheetRow &header = sheet.rows[layout.header];
    findDimensionColumns(model, header, layout);
    findOtherColumns(sheet, options, layout);
    for (int dimension = 0; dimension < names.size(); ++dimension) {
        if (layout.columns[dimension] >= 0 || model.dimensions[dimension].outcome)
            continue;
        const QString message = Tr::tr("No column is headed “%1”.").arg(names[dimension]);
        const QString near = layout.warnings.size() < mostNamed
                                 ? nearestName(names[dimension], layout.ignoredColumns)
                                 : QString();
        layout.warnings.append(
            {near.isEmpty() ? message : message + u' ' + Tr::tr("Is “%1” meant to be it?").arg(near),
             header.place(0)});
    }
    return layout;
}

} // namespace pathwise
