#include "app/editor/window/manual_browser.h"

#include "app/editor/widgets/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace pathwise {

namespace {

constexpr int helpImageWidth = 740;

/// As code hosts make it, so that the same links work there and here.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

bool isCodeBlock(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void dressBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 24);
        format.setBottomMargin(spacing::normal);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (isCodeBlock(block)) {
        format.setBackground(theme().raised);
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeBlock(block.previous()) ? 0 : spacing::normal);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : spacing::wide);
    } else if (!cursor.currentTable()) {
        format.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
        format.setBottomMargin(block.textList() ? spacing::tight : spacing::wide);
    }
    cursor.setBlockFormat(format);
}

void dressTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setBottomMargin(spacing::wide);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(row == 0 ? theme().strongBorder : theme().border);
            ruled.setRightPadding(spacing::margin);
            cell.setFormat(ruled);
        }
    }
    // Qt's reader leaves an empty line in a first cell that begins with code or follows a block of it.
    if (QTextCursor first = table.cellAt(0, 0).firstCursorPosition();
        first.atBlockEnd() && first != table.cellAt(0, 0).lastCursorPosition())
        first.deleteChar();
}

} // namespace

ManualBrowser::ManualBrowser(QWidget *parent) : QTextBrowser(parent)
{
    QFont reading = fontFor(TextStyle::Body);
    reading.setPointSizeF(reading.pointSizeF() * 1.1);
    setFont(reading);
    setOpenExternalLinks(true);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl &page) {
        dress();
        if (page.hasFragment())
            scrollToAnchor(page.fragment());
    });
}

QVariant ManualBrowser::loadResource(int type, const QUrl &name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    // Qt averages pixels properly only in an image without a palette.
    QImage image =
        QImage::fromData(resource.toByteArray()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image.width() > helpImageWidth) {
        image = image.scaledToWidth(qRound(helpImageWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
    }
    return image;
}

void ManualBrowser::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible())
        reload();
}

// Qt's Markdown reader takes no style sheet.
void ManualBrowser::dress()
{
    QTextCursor whole(document());
    whole.beginEditBlock();
    document()->setDocumentMargin(2 * spacing::wide);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        dressBlock(block);
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            dressTable(*table);
    }
    whole.endEditBlock();
}

} // namespace pathwise
