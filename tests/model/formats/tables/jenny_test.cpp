#include "model/files.h"
#include "model/formats/registry.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/model/formats/tables/listing.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace pathwise::test {
namespace {

QStringList jennyLines(const QString &arguments, const QString &folder = {})
{
    return runCli(("jenny " + arguments).split(' '), folder).out.split('\n', Qt::SkipEmptyParts);
}

} // namespace

class JennyTest : public QObject {
    Q_OBJECT

private slots:
    void importsACommandLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("bare") << "-n1 -s7 2 3 -w1a2bc";
        QTest::newRow("any order") << "jenny -w2cb1a -n2 2 -s7 3 -w1a2b -n1\n";
        QTest::newRow("from a script") << "#!/bin/sh\n./jenny -n1 -s7 \\\n 2 3 '-w1a2bc' | sort > out\n";
    }

    void importsACommandLine()
    {
        QFETCH(QString, text);
        const Model model = readModel(text).model;
        QCOMPARE(dimensionsText(model), "1: a b; 2: a b c");
        QCOMPARE(validRowsText(model), "a a; b a; b b; b c");
        QCOMPARE(model.tableSettings.strength, 1);
        QCOMPARE(model.tableSettings.seed, 7);
    }

    void coversEveryTuple_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("most");
        QTest::newRow("defaults") << "3 3 3 3" << 9;
        QTest::newRow("withouts") << "4 3 2 2 -w1a2bc -w4a3b" << 12;
        QTest::newRow("52 features") << "-n1 52 2 -w1Z2a" << 52;
        QTest::newRow("triples") << "-n3" + QString(" 2").repeated(12) << 15;
    }

    void coversEveryTuple()
    {
        QFETCH(QString, arguments);
        QFETCH(int, most);
        QList<Row> rows;
        for (const QString &line : jennyLines(arguments)) {
            QVERIFY2(QRegularExpression(R"(^( \d+[a-zA-Z])+ $)").match(line).hasMatch(), qPrintable(line));
            Row &row = rows.emplace_back();
            for (const QString &word : line.trimmed().split(' ')) {
                QCOMPARE(word.chopped(1).toInt(), row.size() + 1);
                row << word.back().unicode() - (word.back().isLower() ? 'a' : 'A' - 26);
            }
        }
        const Model model = readModel(arguments).model;
        QCOMPARE(BruteForce(model).fault(rows, model.tableSettings.strength), "");
        QCOMPARE_LE(rows.size(), most);
    }

    void fullStrengthGivesEveryRow()
    {
        QStringList lines = jennyLines("-n12" + QString(" 2").repeated(12));
        QCOMPARE(lines.size(), 4096);
        QCOMPARE(lines.removeDuplicates(), 0);
    }

    void theSeedDecides()
    {
        QCOMPARE(jennyLines("5 4 4 3 3 2"), jennyLines("-n2 -s0 5 4 4 3 3 2"));
        QVERIFY(jennyLines("5 4 4 3 3 2") != jennyLines("-s1 5 4 4 3 3 2"));
    }

    void namesTheSmallestImpossibleTuplesFirst()
    {
        QStringList lines = jennyLines("2 2 2 -w1a3a -w1b3a");
        QCOMPARE(lines.takeFirst(), "Could not cover tuple  3a ");
        QCOMPARE(lines.filter("3b").size(), lines.size());
        QCOMPARE(jennyLines("2 2 2 -w1a2a -w2b3a").filter("Could"), {"Could not cover tuple  1a 3a "});
    }

    void oldTestsComeFirst()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("old"), " 1b 2c 3a \r\n 1a 2a 3b \n.\nnot a test\n");
        const QStringList lines = jennyLines("2 3 2 -oold", folder.path());
        QCOMPARE(lines.mid(0, 2), (QStringList{" 1b 2c 3a ", " 1a 2a 3b "}));
        QCOMPARE(lines.size(), 6);
        const ProgramResult broken = runCli({"jenny", "2", "3", "2", "-oold", "-w1b2c"}, folder.path());
        QVERIFY2(broken.err.startsWith("old:1:2: warning: Test 1 is left out."), qPrintable(broken.err));
    }

    void refusesBadArguments_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("one feature") << "1 2"
                                     << "from 2 to 52";
        QTest::newRow("53 features") << "53 2"
                                     << "from 2 to 52";
        QTest::newRow("strength 33") << "-n33 2 2"
                                     << "from 1 to 32";
        QTest::newRow("strength above dimensions") << "-n3 2 2"
                                                   << "more than the number of dimensions";
        QTest::newRow("no such dimension") << "2 2 -w3a"
                                           << "no dimension 3";
        QTest::newRow("no such feature") << "2 2 -w1c"
                                         << "no feature c";
        QTest::newRow("no feature") << "2 2 -w1"
                                    << "such as 1a2bc";
        QTest::newRow("unknown") << "2 2 -x"
                                 << "no argument “-x”";
        QTest::newRow("no file") << "2 2 -onowhere"
                                 << "nowhere: The file cannot be read";
    }

    void refusesBadArguments()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const ProgramResult result = runCli(("jenny " + arguments).split(' '));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
    }

    void givesHelp() { QVERIFY(jennyLines("2 -h").join(' ').contains("-w1a2bc")); }
};

PATHWISE_TEST(JennyTest)

} // namespace pathwise::test

#include "jenny_test.moc"
