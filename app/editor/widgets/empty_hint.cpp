#include "app/editor/widgets/empty_hint.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pathwise {

EmptyHint::EmptyHint(const QString &iconName, const QString &title, const QString &detail, QWidget *parent)
    : QWidget(parent), m_iconName(iconName), m_iconPlace(new QWidget), m_title(plainLabel(title)),
      m_detail(plainLabel(detail, Role::Muted)), m_buttons(new QHBoxLayout)
{
    m_iconPlace->setFixedHeight(44);
    m_title->setFont(fontFor(TextStyle::Strong));

    auto *column = new QWidget;
    column->setMaximumWidth(420);
    auto *lines = new QVBoxLayout(column);
    lines->setContentsMargins({});
    lines->setSpacing(spacing::tight + 2);
    lines->addStretch(4);
    lines->addWidget(m_iconPlace);
    for (QLabel *label : {m_title, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    m_buttons->setContentsMargins(0, spacing::tight, 0, 0);
    m_buttons->addStretch();
    m_buttons->addStretch();
    lines->addLayout(m_buttons);
    lines->addStretch(5);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::margin, spacing::tight, spacing::margin, spacing::tight);
    layout->addStretch();
    layout->addWidget(column, 1000);
    layout->addStretch();
}

void EmptyHint::setText(const QString &title, const QString &detail)
{
    m_title->setText(title);
    m_detail->setText(detail);
    update();
}

void EmptyHint::setIconName(const QString &iconName)
{
    m_iconName = iconName;
    update();
}

QPushButton *EmptyHint::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void EmptyHint::paintEvent(QPaintEvent *)
{
    if (m_iconName.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF disc(m_iconPlace->mapTo(this, QPoint(m_iconPlace->width() / 2 - 20, 0)), QSizeF(40, 40));
    const bool bad = m_iconName == "error";
    painter.setPen(Qt::NoPen);
    painter.setBrush(bad ? theme().dangerSoft : theme().accentSoft);
    painter.drawEllipse(disc);
    paintIcon(painter, m_iconName, disc, bad ? theme().danger : theme().accent, 20);
}

} // namespace pathwise
