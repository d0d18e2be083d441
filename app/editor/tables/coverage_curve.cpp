#include "app/editor/tables/coverage_curve.h"

#include "engine/coverage/table_coverage.h"
#include "model/tr.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace pathwise {

namespace {

QRectF plotIn(const QRect &area)
{
    return area.adjusted(54, 10, -24, -22);
}

/// 1, 2 or 5 times a power of ten.
int tickStep(int total, int mostTicks)
{
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (total / (factor * power) <= mostTicks)
                return factor * power;
        }
    }
}

} // namespace

CoverageCurve::CoverageCurve(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(Tr::tr("Coverage curve"));
    setMinimumHeight(80);
    setCursor(Qt::SplitHCursor);
}

void CoverageCurve::setCurve(const QList<qint64> &curve, qint64 possible)
{
    m_curve = curve;
    m_possible = possible;
    update();
}

void CoverageCurve::setCount(int count)
{
    m_count = count;
    update();
}

QSize CoverageCurve::sizeHint() const
{
    return {400, 100};
}

Picture CoverageCurve::picture() const
{
    const QSize size(720, 360);
    return {size, [this, size](QPainter &painter) {
                paint(painter, QRect({}, size).adjusted(0, 10, 0, -8), lightTheme());
            }};
}

void CoverageCurve::paint(QPainter &painter, const QRect &area, const Theme &colours) const
{
    const QRectF plot = plotIn(area);
    const int total = int(m_curve.size());
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colours.faintText);
    for (const int percent : {0, 50, 100}) {
        const double y = std::round(plot.bottom() - plot.height() * percent / 100);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.border);
        painter.drawText(QRectF(area.left(), y - 10, 46, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString("%1%").arg(percent));
    }
    if (total == 0 || m_possible == 0)
        return;
    const auto pointAt = [&](int count) {
        return QPointF(plot.left() + plot.width() * count / total,
                       plot.bottom() - plot.height() * double(m_curve.value(count - 1)) / double(m_possible));
    };
    const int step = tickStep(total, std::max(1, int(plot.width()) / 56));
    for (int tick = step; tick <= total; tick += step)
        painter.drawText(QRectF(pointAt(tick).x() - 40, plot.bottom() + 4, 80, 18), Qt::AlignHCenter,
                         QLocale().toString(tick));

    const auto lineTo = [&](int last) {
        QPolygonF line;
        for (int count = 0; count < last; count += std::max(1, total / 400))
            line.append(pointAt(count));
        return line << pointAt(last);
    };
    const int count = std::min(m_count, total);
    const QPointF marker = pointAt(count);
    QColor wash = colours.accent;
    wash.setAlpha(36);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(lineTo(count) << QPointF(marker.x(), plot.bottom()));
    painter.setPen(QPen(colours.strongBorder, 1.5));
    painter.drawPolyline(lineTo(total));
    painter.setPen(QPen(colours.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(lineTo(count));
    painter.setBrush(colours.surface);
    painter.drawEllipse(marker, 4, 4);

    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(colours.text);
    const QString share = percentText(m_curve.value(count - 1), m_possible);
    const int width = painter.fontMetrics().horizontalAdvance(share);
    painter.drawText(QPointF(std::min(marker.x() + 9, plot.right() - width - 6),
                             std::min(marker.y() + 20, plot.bottom() - 5)),
                     share);
}

void CoverageCurve::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paint(painter, rect(), theme());
}

void CoverageCurve::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void CoverageCurve::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF plot = plotIn(rect());
    const double share = std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0);
    emit countChosen(qRound(share * double(m_curve.size())));
}

} // namespace pathwise
