#include "app/editor/window/notices.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pathwise {

namespace {

constexpr int noticeIndent = 42;

class NoticeStrip : public QWidget {
protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().warningSoft);
        painter.fillRect(0, height() - 1, width(), 1, theme().border);
        paintIcon(painter, "warning", QRect(spacing::margin, 0, 16, height()), theme().warning);
    }
};

} // namespace

Notices::Notices(QWidget *parent) : QWidget(parent)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
}

void Notices::post(const QString &key, const QString &text, const QList<Answer> &answers)
{
    withdraw(key);
    auto *strip = new NoticeStrip;
    strip->setObjectName(key);
    strip->setAccessibleName(text);
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(noticeIndent, spacing::normal, spacing::wide, spacing::normal);
    QLabel *label = plainLabel(text);
    label->setWordWrap(true);
    row->addWidget(label, 1);
    for (const Answer &answer : answers) {
        auto *button = new QPushButton(answer.text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, key, chosen = answer.chosen] {
            withdraw(key);
            if (chosen)
                QMetaObject::invokeMethod(this, chosen, Qt::QueuedConnection);
        });
    }
    layout()->addWidget(strip);
    m_strips[key] = strip;
}

void Notices::withdraw(const QString &key)
{
    if (QWidget *strip = m_strips.take(key)) {
        strip->hide();
        strip->setObjectName({});
        strip->deleteLater();
    }
}

} // namespace pathwise
