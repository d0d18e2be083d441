#include "model/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace pathwise::test {
namespace {

void addPages()
{
    QTest::addColumn<QString>("path");
    QTest::newRow("README.md") << sourcePath("README.md");
    for (QDirIterator pages(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QString path = pages.next();
        QTest::newRow(qPrintable(QDir(sourcePath("docs")).relativeFilePath(path))) << path;
    }
}

const QRegularExpression &fencedBlock()
{
    static const QRegularExpression block("^```([^\n]*)\n(.*?)^```$",
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    return block;
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void commandsRun_data() { addPages(); }

    /// A page's commands run in order, in a copy of the examples. A block marked `file=NAME` is saved there.
    void commandsRun()
    {
        QFETCH(QString, path);
        const QTemporaryDir folder;
        for (const QFileInfo &file : QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath(file.fileName())));
        const QString search =
            "PATH=" + QCoreApplication::applicationDirPath() + ':' + qEnvironmentVariable("PATH");
        const QString page = decodeText(readFile(path));
        for (const QRegularExpressionMatch &block : fencedBlock().globalMatch(page)) {
            if (const QString name = block.captured(1).section("file=", 1); !name.isEmpty())
                writeFile(folder.filePath(name), block.captured(2).toUtf8());
            for (const QString &line : block.captured(2).remove("\\\n").split('\n')) {
                if (block.captured(1) != "sh" || !line.contains("pathwise-cli "))
                    continue;
                const ProgramResult result = runProgram("sh", {"-c", line}, folder.path(), {search});
                QVERIFY2(result.status == line.section("# exits ", 1).left(1).toInt(),
                         qPrintable(line + '\n' + result.err));
            }
        }
    }

    void linksLeadSomewhere_data() { addPages(); }

    void linksLeadSomewhere()
    {
        QFETCH(QString, path);
        static const QRegularExpression link("\\]\\(([^):#]+)[#)]");
        static const QRegularExpression code("`[^`\n]*`");
        const QString prose = decodeText(readFile(path)).remove(fencedBlock()).remove(code);
        QStringList broken;
        for (const QRegularExpressionMatch &match : link.globalMatch(prose)) {
            if (!QFileInfo(path).dir().exists(match.captured(1)))
                broken << match.captured(1);
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(' ')));
    }
};

PATHWISE_TEST(DocsTest)

} // namespace pathwise::test

#include "docs_test.moc"
