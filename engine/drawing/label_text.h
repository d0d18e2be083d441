#pragma once

#include <QString>

namespace pathwise {

/// Broken into lines at spaces, and cut short with an ellipsis where it would swamp a drawing.
[[nodiscard]] QString wrappedLabel(const QString &text);

} // namespace pathwise
