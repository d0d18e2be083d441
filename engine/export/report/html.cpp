#include "engine/export/data/text_width.h"
#include "engine/export/escaping.h"
#include "engine/export/report/report.h"
#include "model/tr.h"

namespace pathwise {
namespace {

constexpr auto pageStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2230; background: #fff; max-width: 72rem;
       margin: 0 auto; padding: 2rem 1.5rem 4rem }
h1 { font-size: 1.9rem; margin: 0 0 .5rem }
h2 { font-size: 1.35rem; margin: 2.5rem 0 .5rem; padding-bottom: .3rem; border-bottom: 2px solid #3b5bdb }
h3 { font-size: 1rem; margin: 1.5rem 0 .4rem }
p { margin: .2rem 0 .6rem; color: #596275 }
nav { margin-bottom: 1.2rem } nav a { color: #3b5bdb; margin-right: 1.2rem; text-decoration: none }
div, figure { overflow-x: auto; margin: 0 }
figure svg { max-width: 100%; height: auto }
table { border-collapse: collapse; font-size: .92rem }
th, td { text-align: left; vertical-align: top; white-space: pre-wrap; padding: .25rem .7rem;
         border-bottom: 1px solid #e1e4ea }
th { background: #f1f2f5 }
i { color: #838b9b }
@media print { nav { display: none } figure { break-inside: avoid } h2, h3 { break-after: avoid } }
)";

constexpr auto richTextStyle = R"(
body { color: #1c2230 }
h2 { color: #3b5bdb; margin-top: 20px; margin-bottom: 4px }
h3 { font-size: medium; margin-top: 14px; margin-bottom: 4px }
p { color: #596275; margin-top: 0; margin-bottom: 6px }
table { border-collapse: collapse; margin-bottom: 6px }
th, td { white-space: pre-wrap; padding: 3px 6px; border-bottom: 1px solid #e1e4ea }
th { background-color: #f1f2f5; text-align: left }
i { color: #838b9b }
)";

QString element(const QString &tag, const QString &text)
{
    return u'<' + tag + u'>' + escaped(text, Escaping::Html) + "</" + tag + u'>';
}

QString gridHtml(const Grid &grid, const QList<qsizetype> &columns)
{
    const QString absent = "<td>" + element("i", Tr::tr("n/a")) + "</td>";
    QString html = "<table>\n";
    if (!grid.headings.isEmpty()) {
        html += "<thead><tr>";
        for (const qsizetype column : columns)
            html += element("th", grid.headings[column]);
        html += "</tr></thead>\n";
    }
    for (const QStringList &row : grid.rows) {
        html += "<tr>";
        for (const qsizetype column : columns)
            html += row[column].isNull() ? absent : element("td", row[column]);
        html += "</tr>\n";
    }
    return html + "</table>";
}

/// Runs of columns that each fit a line, and each begin with the first column.
QList<QList<qsizetype>> columnRuns(const Grid &grid, int lineCharacters)
{
    constexpr int wrappedWidth = 16;
    constexpr int padding = 3;
    const qsizetype count = grid.rows.isEmpty() ? grid.headings.size() : grid.rows.first().size();
    QList<QList<qsizetype>> runs{{}};
    qint64 used = 0;
    for (qsizetype column = 0; column < count; ++column) {
        int width = textWidth(grid.headings.value(column));
        for (const QStringList &row : grid.rows)
            width = std::max(width, std::min(textWidth(row[column]), wrappedWidth));
        if ((used += width + padding) > lineCharacters && runs.last().size() > 1) {
            runs << QList<qsizetype>{0};
            used = width + 4 * padding;
        }
        runs.last() << column;
    }
    return runs;
}

QString textHtml(const Block &block)
{
    return element(block.kind == Block::Kind::Heading      ? "h2"
                   : block.kind == Block::Kind::Subheading ? "h3"
                                                           : "p",
                   block.text);
}

} // namespace

QByteArray reportHtml(const QString &title, const Blocks &blocks)
{
    QString links;
    QString body;
    int section = 0;
    for (const Block &block : blocks) {
        const QString text = escaped(block.text, Escaping::Html);
        if (block.kind == Block::Kind::Heading) {
            const QString number = QString::number(++section);
            links += QString(R"(<a href="#section%1">%2</a>)").arg(number, text);
            body += QString(R"(<h2 id="section%1">%2</h2>)").arg(number, text);
        } else if (block.kind == Block::Kind::Grid) {
            body += "<div>"
                    + gridHtml(block.grid, columnRuns(block.grid, std::numeric_limits<int>::max()).first())
                    + "</div>";
        } else if (block.kind == Block::Kind::Picture) {
            body += QString(R"(<figure aria-label="%1">%2</figure>)").arg(text, QString::fromUtf8(block.svg));
        } else {
            body += textHtml(block);
        }
        body += u'\n';
    }
    return ("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
            "'unsafe-inline'\">\n"
            + element("title", title) + "\n<style>" + pageStyle + "</style>\n</head>\n<body>\n"
            + element("h1", title) + "\n<nav>" + links + "</nav>\n" + body + "</body>\n</html>\n")
        .toUtf8();
}

QString reportRichText(const QString &title, const Blocks &blocks, int lineCharacters)
{
    QString html = QString("<html><head><style>") + richTextStyle + "</style></head><body>";
    if (!title.isEmpty())
        html += element("h1", title);
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        const Block &block = blocks[index];
        if (block.kind == Block::Kind::Grid) {
            for (const QList<qsizetype> &columns : columnRuns(block.grid, lineCharacters))
                html += gridHtml(block.grid, columns);
        } else if (block.kind == Block::Kind::Picture) {
            html += QString(R"(<p><img src="%1"></p>)").arg(index);
        } else {
            html += textHtml(block);
        }
    }
    return html + "</body></html>";
}

} // namespace pathwise
