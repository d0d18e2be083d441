#include "app/editor/widgets/stale_veil.h"

#include "app/editor/widgets/icons.h"
#include "app/editor/widgets/theme.h"
#include "model/tr.h"

#include <QEvent>
#include <QPainter>

namespace pathwise {

StaleVeil::StaleVeil(QWidget *covered) : QWidget(covered)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    covered->installEventFilter(this);
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        setGeometry(parentWidget()->rect());
        raise();
        show();
    });
}

void StaleVeil::setStale(bool stale)
{
    if (!stale) {
        m_delay.stop();
        hide();
    } else if (isHidden() && !m_delay.isActive()) {
        m_delay.start();
    }
}

bool StaleVeil::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void StaleVeil::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    QPainter painter(this);
    QColor veil = colours.surface;
    veil.setAlphaF(0.6F);
    painter.fillRect(rect(), veil);

    const QString label = Tr::tr("Out of date");
    QRectF badge(0, 0, fontMetrics().horizontalAdvance(label) + 44, spacing::controlHeight);
    badge.moveCenter(QPointF(width() / 2.0, height() - 36));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.strongBorder);
    painter.setBrush(colours.surface);
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    paintIcon(painter, "history", QRectF(badge.topLeft(), QSizeF(36, badge.height())), colours.mutedText, 14);
    painter.setPen(colours.mutedText);
    painter.drawText(badge.adjusted(31, 0, 0, 0), Qt::AlignVCenter, label);
}

} // namespace pathwise
