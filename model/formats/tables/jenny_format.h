#pragma once

#include "model/formats/imported.h"

// The command line of Bob Jenkins's jenny. Dimensions are named 1, 2, ... and their values a..z, A..Z.
namespace pathwise {

struct JennyArgument {
    QString text;
    Place place;
};

struct JennyCommand {
    Imported imported; ///< With the strength and seed in its settings.
    QString oldTests;  ///< The file of `-o`.
    bool help = false;
};

/// Throws Error.
[[nodiscard]] JennyCommand parseJennyArguments(const QList<JennyArgument> &arguments,
                                               const ReadOptions &options = {});

/// Rows such as ` 1a 2b `, up to a line that begins with a dot. A dimension that a row omits is open.
/// Throws Error.
[[nodiscard]] QList<std::pair<Row, Place>> readJennyRows(const Model &model, const QString &text);

/// A file that holds a command line, with or without the program's name.
[[nodiscard]] bool looksLikeJenny(const QString &text);
[[nodiscard]] Imported readJenny(const QString &text, const ReadOptions &options = {});

} // namespace pathwise
