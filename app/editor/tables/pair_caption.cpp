#include "app/editor/tables/pair_caption.h"

#include "engine/tables/feasibility.h"
#include "model/tr.h"

#include <QPainter>

namespace pathwise {

PairCaption::PairCaption(QWidget *parent) : QWidget(parent)
{
    setFixedHeight(2 * fontMetrics().height() + 2 * spacing::normal);
    connect(&m_explainer, &JobRunner::failed, this, &PairCaption::setVerdict);
}

void PairCaption::setLegend(const QList<Key> &keys, const QString &hint)
{
    m_keys = keys;
    m_hint = hint;
    update();
}

void PairCaption::showLegend()
{
    m_explainer.cancel();
    m_subject.clear();
    setVerdict({});
}

void PairCaption::describe(const Model &model, const Combination &combination, const QString &verdict)
{
    m_explainer.cancel();
    m_subject = combinationText(model, combination).simplified();
    setVerdict(verdict);
}

void PairCaption::explain(const Model &model, const Combination &combination)
{
    describe(model, combination, Tr::tr("Impossible"));
    m_explainer.start([this, model, combination](const JobContext &context) {
        const std::optional<Explanation> reason = Feasibility(model, context.job).explain(combination);
        if (!reason)
            return;
        const QString verdict =
            Tr::tr("Impossible because of: %1").arg(explanationLines(model, *reason).join("; "));
        context.deliver([this, verdict] { setVerdict(verdict); });
    });
}

void PairCaption::setVerdict(const QString &verdict)
{
    m_verdict = verdict.simplified();
    setAccessibleName(text());
    update();
}

void PairCaption::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, colours.border);
    const QRect inside =
        rect().adjusted(spacing::margin, spacing::normal, -spacing::margin, -spacing::normal);
    QRect line(inside.topLeft(), QSize(inside.width(), inside.height() / 2));
    const auto write = [&painter](const QRect &place, const QString &words) {
        painter.drawText(place, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, place.width()));
    };

    // A long reason needs both lines, and the plot's headers show the pair anyway.
    if (fontMetrics().horizontalAdvance(m_verdict) > inside.width()) {
        const bool veryLong = fontMetrics().horizontalAdvance(m_verdict) > inside.width() * 18 / 10;
        painter.setFont(fontFor(veryLong ? TextStyle::Small : TextStyle::Body));
        painter.setPen(colours.text);
        painter.drawText(inside.adjusted(0, -7, 0, 8), Qt::AlignVCenter | Qt::TextWordWrap, m_verdict);
        return;
    }
    painter.setPen(colours.mutedText);
    write(line.translated(0, line.height() + 1), m_subject.isEmpty() ? m_hint : m_verdict);
    if (!m_subject.isEmpty()) {
        painter.setPen(colours.text);
        write(line, m_subject);
        return;
    }
    for (const Key &key : std::as_const(m_keys)) {
        PairPlot::paintCell(painter, QRect(line.left(), line.center().y() - 7, 14, 14), {key.mark}, colours);
        painter.setPen(colours.text);
        write(line.adjusted(19, -1, 0, 0), key.text);
        line.setLeft(line.left() + 19 + fontMetrics().horizontalAdvance(key.text) + spacing::margin);
    }
}

} // namespace pathwise
