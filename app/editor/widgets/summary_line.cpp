#include "app/editor/widgets/summary_line.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pathwise {

namespace {

constexpr int factIcon = 19;
constexpr int factGap = 14;

} // namespace

SummaryLine::SummaryLine(QWidget *parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setContentsMargins(spacing::margin, spacing::tight, spacing::margin, spacing::normal);
}

void SummaryLine::setSummary(const QString &headline, const QList<Fact> &facts)
{
    const int before = heightForWidth(width());
    m_headline = headline;
    m_facts = facts;
    setAccessibleName(text());
    if (heightForWidth(width()) != before)
        updateGeometry();
    update();
}

QString SummaryLine::text() const
{
    QStringList parts{m_headline};
    for (const Fact &fact : m_facts)
        parts.append(fact.text);
    return parts.join(" · ");
}

QList<QRect> SummaryLine::places(int width) const
{
    const QMargins margins = contentsMargins();
    const int right = width - margins.right();
    const QFontMetrics title(fontFor(TextStyle::Title));
    QList<QRect> rects;
    QRect place(margins.left(), margins.top(), 0, title.height() + 2);
    const auto add = [&](int wanted) {
        if (!rects.isEmpty() && place.left() + wanted > right)
            place = QRect(margins.left(), place.bottom() + 1, 0, fontMetrics().height() + 6);
        place.setWidth(std::min(wanted, right - place.left()));
        rects.append(place);
        place.translate(wanted > 1 ? wanted + factGap : 0, 0);
    };
    add(title.horizontalAdvance(m_headline) + 1);
    for (const Fact &fact : m_facts)
        add(fontMetrics().horizontalAdvance(fact.text) + 1 + (fact.tone == Tone::Plain ? 0 : factIcon));
    return rects;
}

QSize SummaryLine::sizeHint() const
{
    return {240, heightForWidth(QWIDGETSIZE_MAX)};
}

int SummaryLine::heightForWidth(int width) const
{
    return places(width).last().bottom() + 1 + contentsMargins().bottom();
}

bool SummaryLine::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QList<QRect> rects = places(width());
    for (int index = 0; index < m_facts.size(); ++index) {
        if (rects[index + 1].contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(m_facts[index].toolTip), this,
                               rects[index + 1]);
    }
    return true;
}

void SummaryLine::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    const QList<QRect> rects = places(width());
    QPainter painter(this);
    const auto write = [&painter](const QRect &place, const QString &text) {
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
    };
    painter.setFont(fontFor(TextStyle::Title));
    painter.setPen(colours.text);
    write(rects.first(), m_headline);

    painter.setFont(font());
    const QList<QColor> inks{colours.mutedText, colours.success, colours.warning, colours.danger};
    const QStringList icons{{}, "check", "warning", "error"};
    for (int index = 0; index < m_facts.size(); ++index) {
        const int tone = int(m_facts[index].tone);
        QRect place = rects[index + 1].translated(0, 1);
        if (m_facts[index].tone != Tone::Plain) {
            paintIcon(painter, icons[tone], QRect(place.topLeft(), QSize(14, place.height())), inks[tone],
                      14);
            place.setLeft(place.left() + factIcon);
        }
        painter.setPen(inks[tone]);
        write(place, m_facts[index].text);
    }
}

} // namespace pathwise
