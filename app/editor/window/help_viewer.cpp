#include "app/editor/window/help_viewer.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"
#include "app/editor/window/manual_browser.h"
#include "model/files.h"
#include "model/tr.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QVBoxLayout>

namespace pathwise {

namespace {

constexpr int pageNameRole = Qt::UserRole;
constexpr int pageTextRole = Qt::UserRole + 1;

/// The tutorial and the editor's pages first, the benchmarks last.
QStringList manualPages()
{
    QStringList names;
    for (QDirIterator page(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); page.hasNext();)
        names.append(QDir(":/docs").relativeFilePath(page.next()));
    std::ranges::sort(names, {}, [](const QString &name) {
        return std::tuple(name != "tutorial.md", name != "editor.md", !name.startsWith("editor"),
                          name.startsWith("benchmarks"), name);
    });
    return names;
}

} // namespace

HelpViewer::HelpViewer(QWidget *parent)
    : QDialog(parent), m_search(new QLineEdit), m_contents(new QListWidget), m_browser(new ManualBrowser)
{
    setWindowTitle(Tr::tr("Pathwise Manual"));
    m_contents->setAccessibleName(Tr::tr("Contents"));
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_search->setAccessibleName(Tr::tr("Search the manual"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_browser->setAccessibleName(windowTitle());
    for (const QString &name : manualPages()) {
        const QString text = decodeText(readFile(":/docs/" + name));
        auto *item =
            new QListWidgetItem(text.section('\n', 0, 0).remove('#').remove('`').trimmed(), m_contents);
        item->setData(pageNameRole, name);
        item->setData(pageTextRole, text.simplified());
    }
    auto *side = new QWidget;
    auto *column = new QVBoxLayout(side);
    column->addWidget(m_search);
    column->addWidget(m_contents);

    QSplitter *splitter = splitterOf(Qt::Horizontal, {}, {side, m_browser});
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({250, 830});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    resize(1080, 660);

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { showPage(item->data(pageNameRole).toString()); });
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this](const QUrl &source) {
        const QSignalBlocker quiet(m_contents);
        for (int row = 0; row < m_contents->count(); ++row) {
            if (source.path() == "/docs/" + m_contents->item(row)->data(pageNameRole).toString())
                m_contents->setCurrentRow(row);
        }
    });
    connect(m_contents, &QListWidget::currentItemChanged, this, &HelpViewer::search);
    connect(m_search, &QLineEdit::textChanged, this, &HelpViewer::search);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { m_browser->find(m_search->text().trimmed()); });
    addAction(makeAction(this, m_search->accessibleName(), {}, QKeySequence::Find,
                         [this] { m_search->setFocus(); }));
}

void HelpViewer::showPage(const QString &name)
{
    m_browser->setSource(QUrl("qrc:/docs/" + name), QTextDocument::MarkdownResource);
}

// Leaves the pages that hold the text in the contents, and marks it on the page.
void HelpViewer::search()
{
    const QString text = m_search->text().trimmed();
    QListWidgetItem *first = nullptr;
    for (int row = m_contents->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_contents->item(row);
        item->setHidden(!item->data(pageTextRole).toString().contains(text, Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && (!m_contents->currentItem() || m_contents->currentItem()->isHidden()))
        m_contents->setCurrentItem(first);

    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(blend(theme().warningSoft, theme().warning, 0.2));
    const QTextDocument *page = m_browser->document();
    for (QTextCursor found = page->find(text); !found.isNull(); found = page->find(text, found))
        marks.append({found, marked});
    m_browser->setExtraSelections(marks);
    if (!marks.isEmpty())
        m_browser->setTextCursor(marks.first().cursor);
}

} // namespace pathwise
