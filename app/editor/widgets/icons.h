#pragma once

#include <QIcon>

namespace pathwise {

/// resources/icons/NAME.svg: a 16×16 drawing in `currentColor`, tinted as the theme is when it is painted.
[[nodiscard]] QIcon icon(const QString &name);

/// Paints an icon in a colour of the caller's, centred in `area`, for widgets that paint themselves.
void paintIcon(QPainter &painter, const QString &name, const QRectF &area, const QColor &colour,
               int size = 16);

/// The program's own icon, in full colour.
[[nodiscard]] QIcon applicationIcon();

} // namespace pathwise
