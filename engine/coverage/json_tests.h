#pragma once

#include "model/sheets/sheet.h"

#include <QJsonObject>
#include <QMap>

// The JSON that `table` and `paths` write, read back.
namespace pathwise {

struct JsonTest {
    QJsonObject object;
    Place place;
};

[[nodiscard]] bool looksLikeJsonTests(QStringView text);

/// The list under "tests", or the document itself if it is a list. Throws Error.
[[nodiscard]] QList<JsonTest> jsonTests(const QString &text);

/// Empty for null. The items of a list are joined.
[[nodiscard]] QString jsonCell(const QJsonValue &value);

/// A test's values by dimension, with `~` before an invalid one.
[[nodiscard]] QMap<QString, QString> jsonTestValues(const QJsonObject &test);

/// With a column for each dimension and each other key. Throws Error.
[[nodiscard]] Sheet sheetFromJson(const QString &text);

} // namespace pathwise
