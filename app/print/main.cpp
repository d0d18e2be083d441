// pathwise-print: turns a report into a PDF. It is a program of its own because it needs Qt's painting and
// fonts, whose loading would slow every start of pathwise-cli.
//
// Standard input is JSON: {"title", "html", "pictures": {source of an image: SVG}}. Standard output is the
// PDF.
#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFile>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace {

constexpr int dotsPerInch = 96;
constexpr double footerHeight = 28;

struct PlacedPicture {
    QTextBlock block;
    QByteArray svg;
    QSizeF size;
};

/// Gives each image the size of its picture and leaves it blank, so that the picture can be drawn over it as
/// lines and text rather than as pixels.
QList<PlacedPicture> reservePictures(QTextDocument &document, const QJsonObject &pictures, QSizeF page)
{
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(Qt::white);
    QList<PlacedPicture> placed;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (block.length() != 2 || !cursor.charFormat().isImageFormat())
            continue;
        QTextImageFormat image = cursor.charFormat().toImageFormat();
        const QByteArray svg = pictures[image.name()].toString().toUtf8();
        const QSizeF natural = QSvgRenderer(svg).viewBoxF().size();
        const QSizeF size =
            natural.scaled(natural.boundedTo({page.width() - 2, page.height() * 0.85}), Qt::KeepAspectRatio);
        document.addResource(QTextDocument::ImageResource, QUrl(image.name()), blank);
        image.setWidth(size.width());
        image.setHeight(size.height());
        cursor.setCharFormat(image);
        placed << PlacedPicture{block, svg, size};
    }
    return placed;
}

/// Moves a heading to the next page when what it heads begins there.
void keepHeadingsWithText(QTextDocument &document)
{
    const auto pageOf = [&](const QTextBlock &block) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        return int((top + block.layout()->lineAt(0).y()) / document.pageSize().height());
    };
    // Each move lays out the rest anew.
    constexpr int mostMoves = 60;
    int moves = 0;
    for (QTextBlock block = document.begin(); block.isValid() && moves < mostMoves; block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        QTextBlock headed = block.next();
        while (headed.isValid() && headed.blockFormat().headingLevel() > 0)
            headed = headed.next();
        // Past a picture's caption, or into a table.
        if (headed.next().isValid() && headed.next().blockFormat().headingLevel() == 0)
            headed = headed.next();
        if (headed.isValid() && pageOf(headed) > pageOf(block)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            ++moves;
        }
    }
}

void printPages(const QJsonObject &request, QIODevice &device)
{
    QPdfWriter writer(&device);
    writer.setResolution(dotsPerInch);
    writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 16, 16, 10}, QPageLayout::Millimeter});
    writer.setTitle(request["title"].toString());
    writer.setCreator("Pathwise");
    const QSizeF page(writer.width(), writer.height() - footerHeight);

    QFont font("sans-serif");
    font.setPixelSize(11);
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setHtml(request["html"].toString());
    const QList<PlacedPicture> pictures = reservePictures(document, request["pictures"].toObject(), page);
    document.documentLayout()->setPaintDevice(&writer);
    document.setPageSize(page);
    keepHeadingsWithText(document);

    QPainter painter(&writer);
    painter.setFont(font);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0)
            writer.newPage();
        const QRectF shown({0, number * page.height()}, page);
        painter.save();
        painter.translate(-shown.topLeft());
        document.drawContents(&painter, shown);
        for (const PlacedPicture &picture : pictures) {
            const QPointF corner = document.documentLayout()->blockBoundingRect(picture.block).topLeft()
                                   + picture.block.layout()->lineAt(0).position();
            if (const QRectF area(corner, picture.size); shown.contains(area.center()))
                QSvgRenderer(picture.svg).render(&painter, area);
        }
        painter.restore();
        painter.setPen(QColor(0x838b9b));
        painter.drawText(QRectF(0, page.height(), page.width(), footerHeight),
                         Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 / %2").arg(number + 1).arg(document.pageCount()));
    }
}

/// Qt stamps the time into the file. Spaces in its place keep the bytes repeatable, and every offset right.
QByteArray withoutDate(QByteArray pdf)
{
    const qsizetype start = pdf.indexOf("\n/CreationDate (", pdf.indexOf("\n/Producer ("));
    if (start >= 0)
        std::fill(pdf.begin() + start, pdf.begin() + pdf.indexOf(')', start) + 1, ' ');
    return pdf;
}

} // namespace

int main(int argc, char **argv)
{
    // The same pages with any display, or none.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char *name :
         {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(name);
    QHashSeed::setDeterministicGlobalSeed();
    const QGuiApplication application(argc, argv);

    QFile input;
    QFile output;
    QBuffer pdf;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)
        || !pdf.open(QIODevice::WriteOnly))
        return 1;
    const QJsonObject request = QJsonDocument::fromJson(input.readAll()).object();
    if (request.isEmpty())
        return 1;
    printPages(request, pdf);
    return output.write(withoutDate(pdf.data())) == pdf.size() && output.flush() ? 0 : 1;
}
