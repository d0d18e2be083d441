#pragma once

#include <QString>

namespace pathwise {

/// Text as one cell of a block on the clipboard.
[[nodiscard]] inline QString spreadsheetCell(QString text)
{
    const bool special = text.contains('\t') || text.contains('\n') || text.contains('"');
    return special ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace pathwise
