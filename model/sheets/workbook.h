#pragma once

#include "model/sheets/sheet.h"

namespace pathwise {

/// An .xls file, or a workbook with a password, which has the same wrapping.
[[nodiscard]] bool isLegacyWorkbook(const QByteArray &bytes);

/// The visible sheets of an .xlsx file, with the saved results of its formulas. Throws Error.
[[nodiscard]] QList<Sheet> readWorkbook(const QByteArray &bytes);

} // namespace pathwise
