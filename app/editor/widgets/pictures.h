#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPainter;
class QWidget;

namespace pathwise {

/// Something that a view can paint anywhere, from the origin, on a white ground. Use lightTheme().
struct Picture {
    QSize size;
    std::function<void(QPainter &)> paint;
};

/// As SVG, PNG or PDF, by the path's extension. Throws Error.
void writePicture(const Picture &picture, const QString &path);

/// Asks where to save a picture, from `suggestion`, a path without an extension. Empty when cancelled.
[[nodiscard]] QString askPicturePath(QWidget *parent, const QString &suggestion);
/// Asks, writes, and shows what went wrong if anything did.
void exportPicture(QWidget *parent, const QString &suggestion, const Picture &picture);

} // namespace pathwise
