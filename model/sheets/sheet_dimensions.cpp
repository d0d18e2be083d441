#include "model/sheets/sheet_dimensions.h"

#include "model/naming.h"
#include "model/sheets/column_meanings.h"
#include "model/sheets/grid.h"
#include "model/sheets/name_index.h"
#include "model/tr.h"

#include <QSet>

#include <algorithm>

namespace pathwise {
namespace {

bool countsRows(const QStringList &values, qsizetype rows)
{
    const int first = values.value(0).toInt();
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (values[index] != QString::number(first + index))
            return false;
    }
    return values.size() == rows;
}

/// A repeated header, a ruled line, a comment, or a total or note that stands apart below the tests.
bool isAside(const Sheet &sheet, int header, int index)
{
    const SheetRow &row = sheet.rows[index];
    const auto isDash = [](QStringView cell) { return cell.count(u'-') == cell.trimmed().size(); };
    if (row.cells == sheet.rows[header].cells || row.cell(0).startsWith(u"```")
        || (filledCells(row) > 1 && std::ranges::all_of(row.cells, isDash)))
        return true;
    return filledCells(row) == 1 && filledCells(sheet.rows[header]) > 1
           && (row.cell(0).startsWith(u"# ") || row.line > sheet.rows[index - 1].line + 1)
           && filledCells(sheet.rows[index - 1]) > 1;
}

QStringList distinctValues(const QList<SheetRow> &rows, int column)
{
    QStringList values;
    QSet<QString> seen{QString()};
    for (const SheetRow &row : rows) {
        const QString comparable = comparableName(row.cell(column));
        if (!seen.contains(comparable))
            values.append(row.cell(column).trimmed());
        seen.insert(comparable);
    }
    return values;
}

} // namespace

QList<SheetColumn> columnsOf(const Sheet &sheet)
{
    const int header = headerRowOf(sheet);
    if (header < 0 || header + 1 == sheet.rows.size())
        throw Error(Tr::tr("Expected a row of headings with values below it."),
                    sheet.rows.value(header).place(0));
    QList<SheetRow> rows;
    for (int index = header + 1; index < sheet.rows.size(); ++index) {
        if (!isAside(sheet, header, index))
            rows.append(sheet.rows[index]);
    }

    // ACTS says so above the header of its CSV. Elsewhere a star may well be a value.
    const bool starIsOpen = std::ranges::any_of(sheet.rows.first(header), [](const SheetRow &row) {
        return row.cell(0).contains(u"'*' represents don't care");
    });
    QList<SheetColumn> columns;
    QSet<QString> headings;
    for (int index = 0; index < sheet.rows[header].cells.size(); ++index) {
        SheetColumn column{sheet.rows[header].cell(index).simplified(), distinctValues(rows, index)};
        if (starIsOpen)
            column.values.removeOne(u"*");
        if (column.name.isEmpty() || column.values.isEmpty())
            continue;
        if (headings.contains(comparableName(column.name)))
            throw Error(Tr::tr("Two columns are headed “%1”.").arg(column.name),
                        sheet.rows[header].place(index));
        headings.insert(comparableName(column.name));
        constexpr int fewestCountedRows = 6;
        if (isResultColumn(sheet, header, index))
            column.role = SheetColumn::Role::Verdict;
        else if (isRemarkHeading(column.name))
            column.role = SheetColumn::Role::Remark;
        else if ((isLabelHeading(column.name) && column.values.size() == rows.size())
                 || (index == 0 && rows.size() >= fewestCountedRows
                     && countsRows(column.values, rows.size())))
            column.role = SheetColumn::Role::Label;
        columns.append(column);
    }
    return columns;
}

void addDimensions(Model &model, const QList<SheetColumn> &columns)
{
    NameIndex dimensions;
    for (int index = 0; index < model.dimensions.size(); ++index)
        dimensions.add(model.dimensions.at(index).name, index);
    for (const SheetColumn &column : columns) {
        if (column.role != SheetColumn::Role::Dimension)
            continue;
        const int known = dimensions.find(column.name);
        if (known < 0)
            model.dimensions.append({.id = model.newId<DimensionId>(), .name = column.name});
        Dimension &dimension = known < 0 ? model.dimensions.last() : model.dimensions[known];
        QSet<QString> taken;
        for (const Value &value : std::as_const(dimension.values)) {
            for (const QString &name : QStringList{value.name, markedName(value)} + value.aliases)
                taken.insert(comparableName(name));
        }
        for (const QString &name : column.values) {
            const bool invalid = name.size() > 1 && name.startsWith(u'~');
            if (!taken.contains(comparableName(name)))
                dimension.values.append(
                    {.id = model.newId<ValueId>(), .name = name.sliced(invalid ? 1 : 0), .invalid = invalid});
        }
    }
}

} // namespace pathwise
