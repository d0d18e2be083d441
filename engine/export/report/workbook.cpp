#include "engine/export/data/text_width.h"
#include "engine/export/report/report.h"
#include "engine/export/wording.h"
#include "model/error.h"
#include "model/files.h"
#include "model/tr.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace pathwise {
namespace {

constexpr qint64 mostWorkbookCells = 5'000'000;

void checkWorkbook(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        throw Error(Tr::tr("The export cannot be written: %1").arg(lxw_strerror(error)));
}

/// Excel reads `_x0041_` in any text as the character A.
QByteArray workbookText(QString text)
{
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    return (text.contains(u"_x") ? text.replace(escape, "_x005F_") : text).toUtf8();
}

struct CellFormats {
    explicit CellFormats(lxw_workbook *workbook)
        : text(workbook_add_format(workbook)), heading(workbook_add_format(workbook)),
          title(workbook_add_format(workbook)), count(workbook_add_format(workbook)),
          share(workbook_add_format(workbook))
    {
        // As text, 007 stays 007 even when its cell is edited.
        format_set_num_format(text, "@");
        format_set_num_format(heading, "@");
        format_set_bold(heading);
        format_set_bg_color(heading, 0xe2e9ff);
        format_set_bold(title);
        format_set_font_size(title, 13);
        format_set_num_format(share, "0.0%");
        for (lxw_format *format : {count, share})
            format_set_align(format, LXW_ALIGN_LEFT);
    }

    lxw_format *text;
    lxw_format *heading;
    lxw_format *title;
    lxw_format *count;
    lxw_format *share;
};

/// Fills one sheet from the top down.
class SheetWriter {
public:
    SheetWriter(lxw_workbook *workbook, const QString &name, const CellFormats &formats)
        : m_sheet(workbook_add_worksheet(workbook, name.toUtf8())), m_formats(formats)
    {
    }

    /// The first `numberColumns` hold whole numbers.
    void writeGrid(const Grid &grid, int numberColumns = 0)
    {
        if (!grid.headings.isEmpty())
            writeRow(grid.headings, m_formats.heading, 0);
        for (const QStringList &row : grid.rows)
            writeRow(row, m_formats.text, numberColumns);
    }

    void writeBlocks(const Blocks &blocks)
    {
        for (const Block &block : blocks) {
            if (block.kind == Block::Kind::Grid) {
                writeGrid(block.grid);
                continue;
            }
            const bool isTitle = block.kind == Block::Kind::Subheading;
            m_row += isTitle && m_row > 0 ? 1 : 0;
            checkWorkbook(worksheet_write_string(m_sheet, m_row++, 0, workbookText(block.text),
                                                 isTitle ? m_formats.title : nullptr));
        }
    }

    void writeCurve(const Curve &curve)
    {
        writeBlocks({{Block::Kind::Subheading, curve.caption}});
        writeRow({curve.unit, curve.title, "%"}, m_formats.heading, 0);
        for (qsizetype index = 0; index < curve.covered.size() && m_row < LXW_ROW_MAX; ++index) {
            if (index > 0 && curve.covered[index] == curve.covered[index - 1])
                continue;
            const double share = double(curve.covered[index]) / double(std::max<qint64>(curve.possible, 1));
            checkWorkbook(worksheet_write_number(m_sheet, m_row, 2, share, m_formats.share));
            writeRow({QString::number(index + 1), QString::number(curve.covered[index])}, nullptr, 2);
        }
    }

    void freezeHeadings()
    {
        worksheet_freeze_panes(m_sheet, 1, 0);
        checkWorkbook(worksheet_autofilter(m_sheet, 0, 0, m_row - 1, m_widths.size() - 1));
    }

    void fitColumns()
    {
        for (int column = 0; column < m_widths.size(); ++column)
            worksheet_set_column(m_sheet, column, column, std::min(m_widths[column], 60) + 4, nullptr);
    }

private:
    void writeRow(const QStringList &cells, lxw_format *format, int numberColumns)
    {
        m_widths.resize(std::max(m_widths.size(), cells.size()));
        for (int column = 0; column < cells.size(); ++column) {
            const QString &cell = cells[column];
            m_widths[column] = std::max(m_widths[column], textWidth(cell));
            if (column < numberColumns)
                checkWorkbook(
                    worksheet_write_number(m_sheet, m_row, column, cell.toDouble(), m_formats.count));
            else if (!cell.isEmpty())
                checkWorkbook(worksheet_write_string(m_sheet, m_row, column, workbookText(cell), format));
        }
        ++m_row;
    }

    lxw_worksheet *m_sheet;
    const CellFormats &m_formats;
    lxw_row_t m_row = 0;
    QList<int> m_widths;
};

/// A dimension's list of values may be longer than a cell can be.
Blocks withShortCells(Blocks blocks)
{
    constexpr qsizetype longestCell = 8000;
    for (Block &block : blocks) {
        for (QStringList &row : block.grid.rows) {
            for (QString &cell : row)
                cell = cell.size() > longestCell ? cell.first(longestCell) + u'…' : cell;
        }
    }
    return blocks;
}

} // namespace

QByteArray workbookOf(const ExportSource &source, const ExportOptions &options, const Job &job)
{
    const qint64 rows = testGridRows(source);
    const qint64 columns = testGrid(source, options, 0).headings.size();
    if (rows >= LXW_ROW_MAX || columns > LXW_COL_MAX || rows * columns > mostWorkbookCells) {
        throw Error(
            Tr::tr(
                "These tests need %L1 rows of %L2 cells, which is too many for a workbook. CSV, TSV and JSON "
                "hold any number.")
                .arg(rows)
                .arg(columns));
    }
    // The library can write only to a file with a name.
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Tr::tr("The export cannot be written: %1").arg(folder.errorString()));
    const QString path = folder.filePath("tests.xlsx");
    QByteArray scratch = QFile::encodeName(folder.path());
    lxw_workbook_options settings{.tmpdir = scratch.data()};
    // Closing is also the only way to free all that the library holds.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook(
        workbook_new_opt(QFile::encodeName(path), &settings), workbook_close);

    // A fixed date, the first that a zip file can hold, keeps the bytes the same.
    lxw_doc_properties properties{.created = 315'532'800};
    checkWorkbook(workbook_set_properties(workbook.get(), &properties));
    const CellFormats formats(workbook.get());

    SheetWriter tests(workbook.get(), Tr::tr("Tests"), formats);
    tests.writeGrid(testGrid(source, options, rows), source.table() ? 1 : 2);
    tests.freezeHeadings();
    SheetWriter model(workbook.get(), Tr::tr("Model"), formats);
    model.writeBlocks(withShortCells(modelBlocks(source)));
    SheetWriter coverage(workbook.get(), Tr::tr("Coverage"), formats);
    coverage.writeGrid(summaryGrid(source));
    coverage.writeBlocks(withShortCells(impossibleBlocks(source, job)));
    coverage.writeCurve(curveOf(source, job));
    for (SheetWriter *sheet : {&tests, &model, &coverage})
        sheet->fitColumns();

    checkWorkbook(workbook_close(workbook.release()));
    return readFile(path);
}

} // namespace pathwise
