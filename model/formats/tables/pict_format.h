#pragma once

#include "model/formats/imported.h"

#include <optional>

// Models of Microsoft's PICT.
namespace pathwise {

struct PictOptions {
    QChar valueSeparator = u',';
    QChar aliasSeparator = u'|';
    QChar invalidPrefix = u'~';
    /// Judge constraints as PICT does: one with an unknown name is passed over, an unknown value matches
    /// nothing, and to compare text with a number is an error.
    bool likePict = false;
};

/// PICT has an exit status for these, apart from other faults of a model.
class PictConstraintError : public Error {
public:
    explicit PictConstraintError(const Error &error) : Error(error) {}
};

[[nodiscard]] Imported readPict(const QString &text, const ReadOptions &options = {},
                                const PictOptions &pict = {});
[[nodiscard]] Written writePict(const Model &model);

/// The number that PICT takes a text for: decimal or hexadecimal.
[[nodiscard]] std::optional<double> pictNumber(QStringView text);

} // namespace pathwise
