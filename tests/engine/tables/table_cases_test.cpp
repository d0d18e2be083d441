#include "model/formats/registry.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::test;

/// Models that trouble other generators. The counts come from listing every row, and the sizes are proven.
class TableCasesTest : public QObject {
    Q_OBJECT

    const QString m_folder = sourcePath("tests/engine/tables/cases/");

    [[nodiscard]] ProgramResult table(const QStringList &arguments, const QStringList &environment = {}) const
    {
        return runCli(QStringList{"table"} + arguments, m_folder, environment);
    }

private slots:
    void givesTheSmallestTable_data()
    {
        QTest::addColumn<int>("strength");
        QTest::addColumn<int>("validRows");
        QTest::addColumn<int>("possible");
        QTest::addColumn<int>("rows");
        QTest::newRow("not-applicable-chain") << 2 << 10086 << 497 << 48;
        QTest::newRow("strength-one-forbidden-rows") << 1 << 1008 << 26 << 12;
        QTest::newRow("submodel-lost-combinations") << 1 << 40 << 8 + 12 << 8;
        QTest::newRow("negative-value-missing") << 2 << 42 << 29 + 14 << 12;
        QTest::newRow("leading-not") << 2 << 26 << 35 << 8;
        QTest::newRow("unicode-values") << 2 << 8 << 14 << 6;
        QTest::newRow("quoted-values-with-commas") << 2 << 12 << 16 << 6;
        QTest::newRow("arithmetic-sum") << 2 << 60 << 144 << 24;
        QTest::newRow("seeds-aliases-weights") << 2 << 30 << 36 << 9;
    }

    void givesTheSmallestTable()
    {
        QFETCH(int, strength);
        QFETCH(int, validRows);
        QFETCH(int, possible);
        QFETCH(int, rows);
        const Model model = readModelFile(m_folder + QTest::currentDataTag() + ".pict").model;
        const Table result = generateTable(model, optionsOf(strength, Effort::Normal));
        QCOMPARE(result.exhaustiveRows, validRows);
        QCOMPARE(result.covered, possible);
        QCOMPARE(result.rows.size(), rows);
        if (validRows < 10000)
            QCOMPARE(BruteForce(model).fault(result.rows, strength), QString());
    }

    void saysWhyAValueCannotAppear()
    {
        const ProgramResult result = table({"negative-value-missing.pict"});
        QCOMPARE(result.status, 0);
        QVERIFY2(result.err.contains(QRegularExpression("expired can never be tested.*Seats")),
                 qPrintable(result.err));
        QVERIFY(result.out.contains("~cheque") && !result.out.contains("expired"));
    }

    void printsTheSameBytesInAnyLocale()
    {
        const QString plain = table({"unicode-values.pict"}, {"LC_ALL=C"}).out;
        QVERIFY(plain.startsWith("Größe\t飲み物\tЦвет\n"));
        QCOMPARE(table({"unicode-values.pict"}, {"LC_ALL=C.UTF-8"}).out, plain);
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("letter case") << "unicode-values.pict --case-sensitive"
                                     << "pict:7:.*цвет.*Цвет";
        QTest::newRow("misspelt value") << "typo-in-constraint-value.pict"
                                        << "pict:6:.*wod.*wood";
        QTest::newRow("strength") << "leading-not.pict --strength 5"
                                  << "strength.*4";
        QTest::newRow("effort") << "leading-not.pict --effort hard"
                                << "quick";
        QTest::newRow("missing tests") << "leading-not.pict --keep none.tsv"
                                       << "none.tsv";
    }

    void refusesBadInput()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, pattern);
        const ProgramResult result = table(arguments.split(' '));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, QString());
        QVERIFY2(result.err.contains(QRegularExpression(pattern)), qPrintable(result.err));
    }

    void worksOnceTheValueIsCorrected()
    {
        Model model = readModelFile(m_folder + "typo-in-constraint-value.pict").model;
        model.rules.first().text.replace("wod", "wood");
        const Table result = generateTable(model, optionsOf(2, Effort::Normal));
        QCOMPARE(result.covered, 14);
        QCOMPARE(result.rows.size(), 7);
    }

    void keepsCompletesAndReportsSeeds()
    {
        const ProgramResult result =
            table({"seeds-aliases-weights.pict", "--keep", "seeds-aliases-weights.seed.tsv"});
        const QStringList lines = result.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + 9);
        QCOMPARE(lines[1], "single\tfull\tyard\tweek");
        QVERIFY(lines[2].contains(QRegularExpression("^(suite|loft)\t\\w+\tsea\tnight$")));
        QVERIFY(!result.out.contains('('));
        QVERIFY2(result.err.contains("seed.tsv:4"), qPrintable(result.err));
    }
};

PATHWISE_TEST(TableCasesTest)
#include "table_cases_test.moc"
