#include "app/editor/runs/system_choice.h"

#include "app/editor/document/document.h"
#include "model/error.h"
#include "model/files.h"
#include "model/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace pathwise {
namespace {

/// The public class that is named like the file, or else the first.
QString pythonClassIn(const QString &path)
{
    static const QRegularExpression definition(R"(^class\s+([^\W_]\w*))",
                                               QRegularExpression::MultilineOption
                                                   | QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = QFileInfo(path).completeBaseName().remove(u'_');
    QString first;
    for (const QRegularExpressionMatch &match : definition.globalMatch(decodeText(readFile(path)))) {
        if (match.captured(1).compare(stem, Qt::CaseInsensitive) == 0)
            return match.captured(1);
        if (first.isEmpty())
            first = match.captured(1);
    }
    if (first.isEmpty())
        throw Error(Tr::tr("This file defines no class."), {}, path);
    return first;
}

/// One word of a command, as QProcess::splitCommand() reads it.
QString commandWordOf(QString program)
{
    if (QDir::isRelativePath(program) && !program.startsWith("../"))
        program.prepend("./");
    program.replace(u'"', R"(""")");
    return std::ranges::any_of(program, [](QChar each) { return each.isSpace(); }) ? u'"' + program + u'"'
                                                                                   : program;
}

QString sampleResourceOf(const Document &document)
{
    const QFileInfo source(document.origin().source);
    return source.filePath().startsWith(u':') ? ":/samples/" + source.completeBaseName() + ".py" : QString();
}

} // namespace

RunSettings systemInFile(const QString &path, const Document &document)
{
    const QString shown =
        modelFileOf(document).isEmpty() ? path : QDir(document.folder()).relativeFilePath(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "py")
        return {AdapterKind::Python, shown + u':' + pythonClassIn(path)};
    if (suffix == "java")
        return {AdapterKind::Java, shown};
    if (!QFileInfo(path).isExecutable())
        throw Error(Tr::tr("Choose a Python file, a Java file, or a program that has an adapter built in."),
                    {}, path);
    return {AdapterKind::Command, commandWordOf(shown)};
}

bool hasSampleSystem(const Document &document)
{
    return QFileInfo::exists(sampleResourceOf(document));
}

RunSettings sampleSystem(const Document &document)
{
    const QString resource = sampleResourceOf(document);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/samples");
    const QString copy = folder.filePath(QFileInfo(resource).fileName());
    if (!QFileInfo::exists(copy)) {
        folder.mkpath(".");
        writeFile(copy, readFile(resource));
    }
    return {AdapterKind::Python, copy + u':' + pythonClassIn(copy)};
}

QString modelFileOf(const Document &document)
{
    const Document::Origin &origin = document.origin();
    return !origin.file.isEmpty() ? origin.file : origin.source.startsWith(u':') ? QString() : origin.source;
}

} // namespace pathwise
