#include "app/editor/window/problems_list.h"

#include "app/editor/document/document.h"
#include "app/editor/widgets/icons.h"
#include "app/editor/widgets/theme.h"
#include "model/tr.h"

#include <QPainter>

namespace pathwise {

namespace {

constexpr int mostListedProblems = 300;

QIcon severityIcon(Problem::Severity severity, double scale)
{
    QPixmap pixmap(QSize(16, 16) * scale);
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintIcon(painter, iconNameOf(severity), QRect(0, 0, 16, 16), colourOf(severity));
    painter.end();
    return pixmap;
}

} // namespace

QString iconNameOf(Problem::Severity severity)
{
    return QStringList{"error", "warning", "info"}.at(int(severity));
}

QColor colourOf(Problem::Severity severity)
{
    return QList{theme().danger, theme().warning, theme().mutedText}.at(int(severity));
}

ProblemsList::ProblemsList(Document &document, QWidget *parent) : QListWidget(parent), m_document(document)
{
    setAccessibleName(Tr::tr("Problems"));
    setIconSize({16, 16});
    setWordWrap(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("QListView { padding: 4px 8px; }");
    const auto reveal = [this](const QListWidgetItem *item) {
        if (row(item) < m_document.problems().all().size())
            m_document.reveal(Subject(m_document.problems().all().at(row(item)).subject));
    };
    connect(this, &QListWidget::itemClicked, this, reveal);
    connect(this, &QListWidget::itemActivated, this, reveal);
    connect(&document.problems(), &ProblemBoard::changed, this, [this] {
        if (isVisible())
            refill();
    });
}

bool ProblemsList::event(QEvent *event)
{
    if (event->type() == QEvent::Show || (event->type() == QEvent::PaletteChange && isVisible()))
        refill();
    return QListWidget::event(event);
}

void ProblemsList::refill()
{
    const int current = currentRow();
    clear();
    const QList<Problem> &problems = m_document.problems().all();
    for (const Problem &problem : problems.mid(0, mostListedProblems))
        addItem(new QListWidgetItem(severityIcon(problem.severity, devicePixelRatioF()), problem.message));
    if (problems.isEmpty() || problems.size() > mostListedProblems) {
        addItem(problems.isEmpty() ? Tr::tr("No problems")
                                   : Tr::tr("and %1 more").arg(problems.size() - mostListedProblems));
        item(count() - 1)->setFlags({});
    }
    setCurrentRow(problems.isEmpty() ? -1 : std::clamp(current, 0, count() - 1));
}

} // namespace pathwise
