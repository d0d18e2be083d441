#include "engine/export/report/report.h"
#include "model/error.h"
#include "model/tr.h"

namespace pathwise {

QByteArray reportPdf(const QString &title, const Blocks &blocks, const Job &job)
{
    constexpr int lineCharacters = 120;
    constexpr int pollMilliseconds = 10;
    QJsonObject pictures;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        if (blocks[index].kind == Block::Kind::Picture)
            pictures.insert(QString::number(index), QString::fromUtf8(blocks[index].svg));
    }
    const QJsonObject request{
        {"title", title}, {"html", reportRichText(title, blocks, lineCharacters)}, {"pictures", pictures}};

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
        const QString said = QString::fromUtf8(printer.readAllStandardError()).trimmed();
        throw Error(Tr::tr("The program %1 could not write the PDF: %2")
                        .arg(printer.program(), said.isEmpty() ? printer.errorString() : said));
    }
    return printer.readAllStandardOutput();
}

} // namespace pathwise
