#include "app/editor/exporting/warning_strip.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"
#include "model/tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>

namespace pathwise {
namespace {

constexpr int stripIconRoom = 36;
constexpr int mostShownWarnings = 3;
constexpr int longestShownWarning = 300;

} // namespace

WarningStrip::WarningStrip(QWidget *parent) : QWidget(parent), m_text(plainLabel({}))
{
    m_text->setObjectName("exportWarning");
    m_text->setWordWrap(true);
    auto *workbook = new QPushButton(Tr::tr("Use Excel"));
    auto *safe = new QPushButton(Tr::tr("Make It Spreadsheet-Safe"));
    workbook->setObjectName("useWorkbook");
    safe->setObjectName("useSafe");
    for (QPushButton *button : {workbook, safe})
        button->setAutoDefault(false);
    connect(workbook, &QPushButton::clicked, this, &WarningStrip::workbookChosen);
    connect(safe, &QPushButton::clicked, this, &WarningStrip::safeChosen);
    m_offers = rowOf({workbook, safe});

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(stripIconRoom, spacing::normal, spacing::normal, spacing::normal);
    row->addWidget(m_text, 1);
    row->addWidget(m_offers);
    hide();
}

void WarningStrip::showWarnings(const Exported &exported)
{
    if (m_failed)
        return;
    QStringList lines = exported.warnings.mid(0, mostShownWarnings);
    if (!exported.formulas.isEmpty())
        lines.prepend(formulaWarning(exported));
    for (QString &line : lines)
        line = line.size() > longestShownWarning ? line.first(longestShownWarning) + u'…' : line;
    m_text->setText(lines.join(u'\n'));
    m_offers->setVisible(!exported.formulas.isEmpty());
    setVisible(!lines.isEmpty());
    update();
}

void WarningStrip::showFailure(const QString &message)
{
    m_failed = false;
    showWarnings({{message}});
    m_failed = true;
}

void WarningStrip::forgetFailure()
{
    if (std::exchange(m_failed, false))
        hide();
}

void WarningStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_failed ? theme().dangerSoft : theme().warningSoft);
    painter.drawRoundedRect(rect(), spacing::radius, spacing::radius);
    paintIcon(painter, m_failed ? "error" : "warning", QRectF(0, 0, stripIconRoom, height()),
              m_failed ? theme().danger : theme().warning);
}

} // namespace pathwise
