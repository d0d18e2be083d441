#pragma once

#include <QString>

namespace pathwise {

/// How many columns of a terminal the text takes. Unlike wcwidth(), it is the same in every locale.
[[nodiscard]] int textWidth(const QString &text);

/// With spaces after it, up to `width` columns.
[[nodiscard]] QString padded(const QString &text, int width);

} // namespace pathwise
