#include "model/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace pathwise::test {
namespace {

ProgramResult runOnModel(const QString &model, const QString &options, const QByteArray &seeds = {},
                         const QString &command = "pict")
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("m.txt"), model.toUtf8());
    writeFile(folder.filePath("seeds"), seeds);
    return runCli(QStringList{command, "m.txt"} + options.split(' ', Qt::SkipEmptyParts), folder.path());
}

/// Without the header, sorted, and with spaces between the cells.
QStringList sortedRows(const ProgramResult &result)
{
    QStringList rows = result.out.split('\n', Qt::SkipEmptyParts).mid(1).replaceInStrings("\t", " ");
    rows.sort();
    return rows;
}

} // namespace

class PictCommandTest : public QObject {
    Q_OBJECT

private slots:
    void givesPictsStatuses_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::newRow("both forms") << ""
                                    << "/O:1 -r:7 /c -d:, /a:| -n:~" << 0;
        QTest::newRow("unknown option") << ""
                                        << "/q" << 3;
        QTest::newRow("option twice") << ""
                                      << "/o:1 -o:2" << 3;
        QTest::newRow("no order") << ""
                                  << "/o:0" << 3;
        QTest::newRow("order too high") << ""
                                        << "/o:3" << 4;
        QTest::newRow("name twice") << "a: z"
                                    << "" << 4;
        QTest::newRow("only invalid values") << "C: ~z"
                                             << "" << 4;
        QTest::newRow("syntax") << "[A] = ;"
                                << "" << 5;
        QTest::newRow("text against a number") << "[A] = 1;"
                                               << "" << 5;
        QTest::newRow("contradiction") << "[N] = 1; [N] = 2;"
                                       << "" << 5;
        QTest::newRow("no seed file") << ""
                                      << "/e:nowhere" << 6;
    }

    void givesPictsStatuses()
    {
        QFETCH(QString, more);
        QFETCH(QString, options);
        const ProgramResult result = runOnModel("A: x, y\nN: 1, 2\n" + more, options);
        QTEST(result.status, "status");
        QCOMPARE(result.err.startsWith("Input Error: "), result.status != 0);
        QCOMPARE(result.out.isEmpty(), result.status != 0);
    }

    void writesPictsLayout()
    {
        QCOMPARE(runOnModel("A b: x\nC: y", "").out, "A b\tC\nx\ty\n");
        QCOMPARE(sortedRows(runOnModel("A; x; !z\nB; 1,5", "/d:; /n:!")), (QStringList{"!z 1,5", "x 1,5"}));
        QCOMPARE(sortedRows(runOnModel("A: x | y\nB: 1, 2", "")).join(' ').count('y'), 1);
        QCOMPARE(runOnModel("A: x", "/r:9").err, "Used seed: 9\n");
        QVERIFY(
            runOnModel("A: x, y\nB: 1, 2", "/s").out.startsWith("Combinations:   4\nGenerated tests:4\n"));
        QCOMPARE(QJsonDocument::fromJson(runOnModel("A: x\"", "/f:json").out.toUtf8())[0][0]["value"], "x\"");
        QCOMPARE(sortedRows(runOnModel("A: x, y\nB: 1, 2\nC: p, q", "/o:max")).size(), 8);
    }

    void aSlipIsAWarningHereAndAnErrorInTable()
    {
        const QString model = "A: x, wood\nB: on\n[A] <> \"wod\";\n[C] = 1;";
        const ProgramResult result = runOnModel(model, "");
        QCOMPARE(sortedRows(result).size(), 2);
        QVERIFY2(result.err.contains("m.txt:3:1: A has no value “wod”.") && result.err.contains("m.txt:4:1:"),
                 qPrintable(result.err));
        QCOMPARE(runOnModel(model, "", {}, "table").status, 2);
    }

    void subModelsAreCrossedAsWholesOnlyHere()
    {
        const QString model = "A: a, b\nB: c, d\nC: e, f, g\n{ A, B } @ 2";
        QCOMPARE(sortedRows(runOnModel(model, "")).size(), 12);
        QCOMPARE(sortedRows(runOnModel(model, "", {}, "table")).size(), 6);
    }

    void seedsComeFirstAndAreCompleted()
    {
        const ProgramResult result = runOnModel("A: x, y | z\nB: 1, 2\n[A] <> \"x\" OR [B] = 1;", "/e:seeds",
                                                "B\tOld\ta\n2\t-\tz\n2\t-\tx\n9\t-\tx\n");
        QCOMPARE(result.out.split('\n').mid(1, 2), (QStringList{"y\t2", "x\t1"}));
        QCOMPARE(result.err.count("Seeding Warning: "), 3);
    }

    void resultsFollowFromTheRules()
    {
        QCOMPARE(sortedRows(runOnModel("A: x, y\n$R: ok, bad\nIF [A] = \"x\" THEN [$R] = \"bad\";", "")),
                 (QStringList{"x bad", "y ?"}));
    }
};

PATHWISE_TEST(PictCommandTest)

} // namespace pathwise::test

#include "pict_command_test.moc"
