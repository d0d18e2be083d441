#include "app/editor/window/help_viewer.h"

#include "app/editor/widgets/controls.h"
#include "model/files.h"
#include "model/tr.h"

#include <QDirIterator>
#include <QListWidget>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace pathwise {

namespace {

constexpr int helpImageWidth = 720;

/// The tutorial and the editor's page first, the benchmarks last.
QStringList manualPages()
{
    QStringList names;
    for (QDirIterator page(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); page.hasNext();)
        names.append(QDir(":/docs").relativeFilePath(page.next()));
    std::ranges::sort(names, {}, [](const QString &name) {
        return std::tuple(name != "tutorial.md", name != "editor.md", name.startsWith("benchmarks"), name);
    });
    return names;
}

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        const int widest = qRound(helpImageWidth * devicePixelRatioF());
        if (image.width() > widest) {
            image = image.scaledToWidth(widest, Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
        }
        return image;
    }
};

} // namespace

HelpViewer::HelpViewer(QWidget *parent)
    : QDialog(parent), m_contents(new QListWidget), m_browser(new ManualBrowser)
{
    setWindowTitle(Tr::tr("Pathwise Manual"));
    m_contents->setAccessibleName(Tr::tr("Contents"));
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_contents->setStyleSheet("QListView { padding: 8px; }");
    m_browser->setAccessibleName(windowTitle());
    m_browser->setOpenExternalLinks(true);
    for (const QString &name : manualPages()) {
        const QString heading =
            decodeText(readFile(":/docs/" + name)).section('\n', 0, 0).remove('#').remove('`');
        (new QListWidgetItem(heading.trimmed(), m_contents))->setData(Qt::UserRole, name);
    }

    QSplitter *splitter = splitterOf(Qt::Horizontal, {}, {m_contents, m_browser});
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({230, 810});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    resize(1040, 660);

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this](const QUrl &source) {
        restyle();
        const QSignalBlocker quiet(m_contents);
        for (int row = 0; row < m_contents->count(); ++row) {
            if (source.path() == "/docs/" + m_contents->item(row)->data(Qt::UserRole).toString())
                m_contents->setCurrentRow(row);
        }
    });
}

void HelpViewer::showPage(const QString &name)
{
    m_browser->setSource(QUrl("qrc:/docs/" + name), QTextDocument::MarkdownResource);
}

// Qt's Markdown reader takes no style sheet.
void HelpViewer::restyle()
{
    QTextDocument *page = m_browser->document();
    page->setDocumentMargin(2 * spacing::wide);
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == page->begin() ? 0 : 20);
            format.setBottomMargin(spacing::normal);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme().raised);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : page->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().border);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
}

} // namespace pathwise
