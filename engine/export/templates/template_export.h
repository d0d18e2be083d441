#pragma once

#include "engine/export/export.h"

namespace pathwise {

/// Markdown, manual tests, Gherkin, code and the user's own template.
Exported exportByTemplate(const ExportSource &source, const ExportOptions &options, QIODevice &device,
                          const Job &job);

/// Copies the built-in templates into a folder, as examples. Files that are there already stay as they are.
/// Gives the paths that it wrote.
QStringList copyBuiltInTemplates(const QString &folder);

} // namespace pathwise
