#include "app/editor/exporting/preview_pane.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/segmented_tabs.h"
#include "app/editor/widgets/stale_veil.h"
#include "model/tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace pathwise {
namespace {

/// Qt ends a list item or a cell at a line break, and loses the font at an entity.
QString withoutHtml(QString markdown)
{
    const QString lineBreak(QChar::LineSeparator);
    markdown.replace("<br>", lineBreak).replace("  \n   ", lineBreak);
    return markdown.replace("&#9;", "\t").replace("&lt;", "\\<").replace("&amp;", "\\&");
}

void dressTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellPadding(spacing::tight);
    format.setTopMargin(spacing::tight);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat look;
        look.setRightPadding(spacing::wide);
        look.setBottomBorder(1);
        look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        look.setBottomBorderBrush(lightTheme().border);
        if (cell.row() == 0)
            look.setBackground(lightTheme().accentSoft);
        cell.setFormat(look);
    }
}

/// Qt gives Markdown's tables heavy borders, and its headings and paragraphs no room.
void dressMarkdown(QTextDocument &document)
{
    QTextCursor edits(&document);
    edits.beginEditBlock();
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            dressTable(*table);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 1) {
            format.setTopMargin(spacing::margin);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    edits.endEditBlock();
}

} // namespace

PreviewPane::PreviewPane(QWidget *tools, QWidget *parent)
    : QWidget(parent), m_tabs(new SegmentedTabs), m_stack(new QStackedWidget), m_plain(new QPlainTextEdit),
      m_rich(new QTextBrowser), m_hint(new EmptyHint("export", {}, {})), m_veil(new StaleVeil(m_stack)),
      m_cutNote(plainLabel(Tr::tr("The preview shows only the beginning."), Role::Muted))
{
    m_tabs->setObjectName("previewTabs");
    m_tabs->setAccessibleName(Tr::tr("Preview"));
    m_plain->setObjectName("plainPreview");
    m_plain->setReadOnly(true);
    m_plain->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_plain->setFont(fontFor(TextStyle::Code));
    m_plain->setTabChangesFocus(true);
    m_plain->setTabStopDistance(m_plain->fontMetrics().horizontalAdvance(u' ') * 16);
    m_plain->document()->setDocumentMargin(spacing::wide);
    m_rich->setObjectName("richPreview");
    m_rich->setOpenLinks(false);
    // A page is white in any theme.
    m_rich->setStyleSheet(QString("QTextBrowser { background: white; color: %1; border-color: %2 }")
                              .arg(lightTheme().text.name(), theme().strongBorder.name()));
    for (QWidget *view : std::initializer_list<QWidget *>{m_hint, m_plain, m_rich}) {
        view->setAccessibleName(Tr::tr("Preview"));
        m_stack->addWidget(view);
    }
    m_cutNote->setFont(fontFor(TextStyle::Small));
    m_cutNote->hide();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::normal);
    auto *bar = new QHBoxLayout;
    bar->setSpacing(spacing::margin);
    bar->addWidget(m_tabs, 0, Qt::AlignLeft);
    bar->addWidget(tools, 1);
    layout->addLayout(bar);
    layout->addWidget(m_stack, 1);
    layout->addWidget(m_cutNote);
    connect(m_tabs, &QTabBar::currentChanged, this, &PreviewPane::showCurrentPage);
}

void PreviewPane::showPages(const QList<PreviewPage> &pages)
{
    const QString current = m_tabs->tabText(m_tabs->currentIndex());
    const bool samePages = std::ranges::equal(pages, m_pages, {}, &PreviewPage::title, &PreviewPage::title);
    m_pages = pages;
    {
        const QSignalBlocker blocker(m_tabs);
        while (m_tabs->count() > 0)
            m_tabs->removeTab(0);
        for (const PreviewPage &page : pages) {
            const int index = m_tabs->addTab(page.title);
            if (samePages && page.title == current)
                m_tabs->setCurrentIndex(index);
        }
    }
    if (!samePages)
        m_shownTitle.clear();
    m_tabs->setVisible(pages.size() > 1);
    m_veil->setStale(false);
    showCurrentPage();
}

void PreviewPane::showHint(const QString &iconName, const QString &title, const QString &detail)
{
    showPages({});
    m_hint->setIconName(iconName);
    m_hint->setText(title, detail);
    m_stack->setCurrentWidget(m_hint);
    m_cutNote->hide();
}

void PreviewPane::markStale()
{
    m_veil->setStale(!m_pages.isEmpty());
}

void PreviewPane::showCurrentPage()
{
    if (m_tabs->currentIndex() < 0)
        return;
    const PreviewPage &page = m_pages[m_tabs->currentIndex()];
    QAbstractScrollArea *view = m_plain;
    if (page.kind != PreviewPage::Kind::Plain)
        view = m_rich;
    // While the tester types wording, the same page comes again and again.
    const int scrolled =
        std::exchange(m_shownTitle, page.title) == page.title ? view->verticalScrollBar()->value() : 0;

    if (page.kind == PreviewPage::Kind::Plain) {
        m_plain->setPlainText(page.text);
    } else {
        auto *document = new QTextDocument(m_rich);
        document->setUndoRedoEnabled(false);
        document->setDefaultFont(font());
        for (const auto &[source, picture] : page.pictures.asKeyValueRange())
            document->addResource(QTextDocument::ImageResource, QUrl(source), picture);
        if (page.kind == PreviewPage::Kind::Rich) {
            document->setHtml(page.text);
        } else {
            document->setMarkdown(withoutHtml(page.text));
            dressMarkdown(*document);
        }
        document->setDocumentMargin(spacing::margin);
        const QPointer<QTextDocument> old = m_rich->document();
        m_rich->setDocument(document);
        delete old;
    }
    view->verticalScrollBar()->setValue(scrolled);
    m_stack->setCurrentWidget(view);
    m_veil->raise();
    m_cutNote->setVisible(page.cut);
}

} // namespace pathwise
