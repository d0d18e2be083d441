#pragma once

#include "model/sheets/sheet.h"

// What the readers of text and of workbooks share.
namespace pathwise {

/// How many rows are looked at to find a separator or a header.
inline constexpr qsizetype sampledRows = 200;

[[nodiscard]] int filledCells(const SheetRow &row);

/// The most of `headings` that any one row near the top shows.
[[nodiscard]] int headingsShown(const Sheet &sheet, const QStringList &headings);

/// Throws Error when the count is past maximumSheetCells.
void refuseTooManyCells(qint64 count);

} // namespace pathwise
