#pragma once

#include "model/sheets/sheet.h"

#include <optional>

// Telling what the columns beside a sheet's dimensions are for.
namespace pathwise {

enum class ResultWord { NotRun, Passed, Failed };

/// What a cell such as "PASS", "failed" or "skipped" says. Yes, no, true, false, 1 and 0 say something only
/// under a heading such as "Passed" or "Failed".
[[nodiscard]] std::optional<ResultWord> resultWord(const QString &heading, const QString &cell);

/// Whether the column says of the rows below `header` which passed and which failed.
[[nodiscard]] bool isResultColumn(const Sheet &sheet, int header, int column);
[[nodiscard]] bool isLabelHeading(const QString &heading);
[[nodiscard]] bool isExpectedHeading(const QString &heading);
[[nodiscard]] bool isRemarkHeading(const QString &heading);

/// Such as "n/a" or "-": no value, unless a dimension has a value spelled so.
[[nodiscard]] bool meansNoValue(const QString &cell);

} // namespace pathwise
