#pragma once

#include "model/error.h"

#include <QStringList>

// Grids of text as people save them: CSV, TSV, Excel workbooks, and pasted blocks.
namespace pathwise {

inline constexpr qint64 maximumSheetCells = 20'000'000;

struct SheetRow {
    int line = 0;      ///< Where it begins in the file, or its number in a workbook, from 1.
    QStringList cells; ///< They may have spare spaces, and rows may differ in length.

    [[nodiscard]] QString cell(qsizetype index) const { return cells.value(index); }
    /// In a sheet, a place's column counts cells.
    [[nodiscard]] Place place(qsizetype index) const { return {line, int(index) + 1}; }

    bool operator==(const SheetRow &) const = default;
};

struct Sheet {
    QString name;         ///< Of a workbook's sheet; empty for text.
    QList<SheetRow> rows; ///< Without the rows that are blank. Titles above the header are still here.
    QChar separator;      ///< Of text; null for a workbook.
};

/// Splits text at its separator: a tab, comma, semicolon or bar. It is the one that shows most of
/// `headings` in one row, or else the one that gives the most regular grid. Throws Error.
[[nodiscard]] Sheet sheetFromText(const QString &text, const QStringList &headings = {});

[[nodiscard]] bool looksLikeWorkbook(const QByteArray &bytes);

/// Reads a file of text or a workbook, told by content. Of a workbook's sheets it gives the one that shows
/// most of `headings` in one row, or else the first that is not empty. Throws Error.
[[nodiscard]] Sheet readSheet(const QString &path, const QStringList &headings = {});
[[nodiscard]] Sheet sheetFromBytes(const QByteArray &bytes, const QStringList &headings = {});

/// The index of the row that shows most of `headings`, in any letter case, or -1 if none shows any.
/// Without headings, the first row that is about as wide as the grid, so that titles are passed over.
[[nodiscard]] int headerRowOf(const Sheet &sheet, const QStringList &headings = {});

} // namespace pathwise
