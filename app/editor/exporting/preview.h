#pragma once

#include "engine/export/export.h"

#include <QImage>

namespace pathwise {

/// The beginning of one file, or of one sheet of a workbook.
struct PreviewPage {
    enum class Kind { Plain, Markdown, Rich };

    QString title;
    Kind kind = Kind::Plain;
    QString text;
    bool cut = false;
    QHash<QString, QImage> pictures; ///< By their source in rich text.
};

struct Preview {
    QList<PreviewPage> pages;
    Exported exported;
};

/// Blocks, writes no file, and may run on any thread. Throws Error.
[[nodiscard]] Preview makePreview(const ExportSource &source, const ExportOptions &options, double pixelRatio,
                                  const Job &job);

} // namespace pathwise
