#include "engine/drawing/layout_process.h"

#include "model/error.h"
#include "model/tr.h"

#include <QDir>
#include <QProcess>

namespace pathwise {

QString layoutProgram()
{
    return QDir(QCoreApplication::applicationDirPath()).filePath("pathwise-layout");
}

std::optional<QByteArray> runLayoutProcess(const QString &program, const QStringList &arguments,
                                           const QByteArray &input, const Job &job)
{
    constexpr int pollMilliseconds = 10;
    if (job.stopped())
        return {};

    QProcess child;
    child.start(program, arguments);
    if (!child.waitForStarted())
        throw Error(Tr::tr("The layout program %1 cannot be started: %2").arg(program, child.errorString()));
    // The child ends when its input does, so a parent that is killed leaves no layout running.
    child.write(QByteArray::number(input.size()) + '\n' + input);

    while (child.state() != QProcess::NotRunning && !job.stopped())
        child.waitForFinished(pollMilliseconds);
    if (job.stopped()) {
        child.kill();
        child.waitForFinished();
        return {};
    }
    if (child.exitStatus() == QProcess::CrashExit)
        throw Error(Tr::tr("Graphviz crashed while laying out the drawing."));
    if (child.exitCode() != 0) {
        throw Error(Tr::tr("Graphviz could not lay out the drawing: %1")
                        .arg(QString::fromUtf8(child.readAllStandardError()).trimmed().section(u'\n', -1)));
    }
    return child.readAllStandardOutput();
}

} // namespace pathwise
