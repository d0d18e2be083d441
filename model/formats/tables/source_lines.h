#pragma once

#include "model/error.h"

#include <QList>

namespace pathwise {

struct SourceLine {
    QStringView text;     ///< Trimmed, and never empty.
    qsizetype offset = 0; ///< Of `text` in the whole.
    Place place;
};

/// The lines that are neither blank nor begin with `comment`. They point into `text`.
[[nodiscard]] inline QList<SourceLine> sourceLines(QStringView text, QStringView comment)
{
    QList<SourceLine> lines;
    int number = 0;
    for (const QStringView whole : text.tokenize(u'\n')) {
        ++number;
        const QStringView line = whole.trimmed();
        if (!line.isEmpty() && !line.startsWith(comment))
            lines.append({line, line.data() - text.data(), {number, int(line.data() - whole.data()) + 1}});
    }
    return lines;
}

} // namespace pathwise
