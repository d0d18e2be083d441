#include "app/editor/tables/obstacle_card.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"
#include "model/tr.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pathwise {

ObstacleCard::ObstacleCard(QWidget *covered)
    : QFrame(covered), m_message(plainLabel({})), m_show(new QPushButton(Tr::tr("Show")))
{
    setObjectName("obstacle");
    m_message->setWordWrap(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * spacing::margin + spacing::normal, spacing::wide, spacing::wide,
                               spacing::wide);
    layout->setSpacing(spacing::wide);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_show);
    hide();
    covered->installEventFilter(this);
    m_delay.setInterval(300);
    connect(m_show, &QPushButton::clicked, this, &ObstacleCard::showRequested);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const QWidget *focus = window()->focusWidget();
        if (focus && (focus->inherits("QLineEdit") || focus->inherits("QPlainTextEdit")))
            return;
        m_delay.stop();
        show();
        raise();
        place();
    });
}

void ObstacleCard::setProblem(const std::optional<Problem> &problem)
{
    if (!problem) {
        m_delay.stop();
        hide();
        return;
    }
    constexpr int longestMessage = 600;
    const QString &message = problem->message;
    m_message->setText(message.size() > longestMessage ? message.left(longestMessage) + "…" : message);
    m_show->setVisible(problem->subject.id != 0);
    if (isHidden() && !m_delay.isActive())
        m_delay.start();
    place();
}

void ObstacleCard::place()
{
    const QSize room = parentWidget()->size();
    const int width = std::min(room.width() - 2 * spacing::margin, 520);
    const int height = heightForWidth(width);
    setGeometry((room.width() - width) / 2, (room.height() - height) * 2 / 5, width, height);
}

bool ObstacleCard::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void ObstacleCard::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(colours.dangerSoft, colours.danger, 0.4));
    painter.setBrush(colours.dangerSoft);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::normal, spacing::normal);
    paintIcon(painter, "error", QRect(spacing::wide, 0, spacing::margin + 2, height()), colours.danger);
}

} // namespace pathwise
