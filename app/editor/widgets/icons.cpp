#include "app/editor/widgets/icons.h"

#include "app/editor/widgets/theme.h"
#include "model/files.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace pathwise {

namespace {

QPixmap renderIcon(const QString &name, const QColor &colour, int pixels)
{
    const QString key = QString("icon %1 %2 %3").arg(name, colour.name(), QString::number(pixels));
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;

    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QSvgRenderer renderer(
        readFile(":/icons/" + name + ".svg").replace("currentColor", colour.name().toLatin1()));
    QPainter painter(&pixmap);
    renderer.render(&painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override
    {
        paintIcon(*painter, m_name, area, tint(mode, state), std::min(area.width(), area.height()));
    }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        // What a wide size has to spare becomes a gap before the text that follows.
        QPixmap padded(size);
        padded.fill(Qt::transparent);
        QPainter(&padded).drawPixmap(
            0, 0, renderIcon(m_name, tint(mode, state), std::min(size.width(), size.height())));
        return padded;
    }
    [[nodiscard]] QIconEngine *clone() const override { return new TintedIcon(m_name); }

private:
    static QColor tint(QIcon::Mode mode, QIcon::State state)
    {
        if (mode == QIcon::Disabled)
            return theme().strongBorder;
        return state == QIcon::On ? theme().accent : theme().mutedText;
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new TintedIcon(name));
}

void paintIcon(QPainter &painter, const QString &name, const QRectF &area, const QColor &colour, int size)
{
    const double scale =
        std::max(painter.device()->devicePixelRatioF(), std::abs(painter.deviceTransform().m11()));
    const QPoint corner = (area.center() - QPointF(size, size) / 2).toPoint();
    painter.drawPixmap(QRect(corner, QSize(size, size)),
                       renderIcon(name, colour, std::max(1, qRound(size * scale))));
}

QIcon applicationIcon()
{
    return icon("pathwise");
}

} // namespace pathwise
