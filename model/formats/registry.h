#pragma once

#include "model/formats/imported.h"

#include <functional>

namespace pathwise {

struct ModelFormat {
    QString name;           ///< For --from and --to.
    QString title;          ///< For file dialogs.
    QStringList extensions; ///< The first is used when writing.
    /// Whether the text looks like this format. Like `read`, null for a format that is only written.
    std::function<bool(const QString &text)> recognises;
    std::function<Imported(const QString &text, const ReadOptions &options)> read;
    std::function<Written(const Model &model)> write; ///< Null for a format that is only read.
};

/// Other tools' formats, from formats/tables and formats/machines, each in the order to try them.
[[nodiscard]] QList<ModelFormat> tableFormats();
[[nodiscard]] QList<ModelFormat> machineFormats();
/// Pathwise's own, then those for machines, then those for tables.
[[nodiscard]] QList<ModelFormat> modelFormats();

/// Reads text in the format named, or else in the one that its content shows. Throws Error.
[[nodiscard]] Imported readModel(const QString &text, const QString &format = {},
                                 const ReadOptions &options = {});
[[nodiscard]] Imported readModelFile(const QString &path, const QString &format = {},
                                     ReadOptions options = {});

/// Writes in the format named, or else in the one of the path's extension. Gives the losses. Throws Error.
QStringList writeModelFile(const Model &model, const QString &path, const QString &format = {});

} // namespace pathwise
