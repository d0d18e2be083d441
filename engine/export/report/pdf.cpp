#include "engine/export/report/report.h"
#include "model/error.h"
#include "model/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace pathwise {
namespace {

/// Headings stay in one part with what they head, so that no page ends in one.
QJsonArray printedParts(const QString &title, const Blocks &blocks)
{
    constexpr int lineCharacters = 120;
    const auto isHeading = [](const Block &block) {
        return block.kind == Block::Kind::Heading || block.kind == Block::Kind::Subheading;
    };
    QJsonArray parts;
    Blocks text;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        const Block &block = blocks[index];
        if (block.kind != Block::Kind::Picture)
            text << block;
        if (index + 1 < blocks.size() && (isHeading(block) || !isHeading(blocks[index + 1])))
            continue;
        parts << QJsonObject{{"html", reportRichText(parts.isEmpty() ? title : QString(),
                                                     std::exchange(text, {}), lineCharacters)},
                             {"svg", QString::fromUtf8(block.svg)}};
    }
    return parts;
}

} // namespace

QByteArray reportPdf(const QString &title, const Blocks &blocks, const Job &job)
{
    constexpr int pollMilliseconds = 10;
    const QJsonObject request{{"title", title}, {"parts", printedParts(title, blocks)}};

    QProcess printer;
    printer.start(QDir(QCoreApplication::applicationDirPath()).filePath("pathwise-print"), {});
    printer.write(QJsonDocument(request).toJson(QJsonDocument::Compact));
    printer.closeWriteChannel();
    while (printer.state() != QProcess::NotRunning) {
        if (job.stopped())
            printer.kill();
        printer.waitForFinished(pollMilliseconds);
    }
    if (!job.stopped()
        && (printer.error() == QProcess::FailedToStart || printer.exitStatus() != QProcess::NormalExit
            || printer.exitCode() != 0)) {
        const QString said = printer.exitStatus() == QProcess::NormalExit
                                 ? QString::fromUtf8(printer.readAllStandardError()).trimmed()
                                 : QString();
        throw Error(Tr::tr("The program %1 could not write the PDF: %2")
                        .arg(printer.program(), said.isEmpty() ? printer.errorString() : said));
    }
    return printer.readAllStandardOutput();
}

} // namespace pathwise
