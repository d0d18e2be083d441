#include "engine/tables/required_sets.h"
#include "engine/tables/verifier.h"
#include "model/edits.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::test;

class GenerateTableTest : public QObject {
    Q_OBJECT

    static Group groupOf(Model &model, const QList<int> &columns, int strength, bool costly = false)
    {
        Group group{model.newId<GroupId>(), "Group", {}, strength, costly};
        for (const int column : columns)
            group.dimensions << model.dimensions[column].id;
        return group;
    }

    static Model unevenModel()
    {
        Model model = modelOfSizes({5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2});
        addRule(model, "D0 = v0 => D1 != v1 and D4 = v2");
        return model;
    }

private slots:
    void reachesKnownSizes_data()
    {
        QTest::addColumn<QList<int>>("sizes");
        QTest::addColumn<int>("strength");
        QTest::addColumn<int>("rows");
        QTest::newRow("strength 1") << QList{2, 7, 3} << 1 << 7;
        QTest::newRow("every row") << QList<int>(12, 2) << 12 << 4096;
        QTest::newRow("binary pairs") << QList<int>(126, 2) << 2 << 10;
        QTest::newRow("prime field") << QList<int>(8, 7) << 2 << 49;
        QTest::newRow("prime power") << QList<int>(10, 9) << 2 << 81;
        QTest::newRow("even field, triples") << QList<int>(6, 4) << 3 << 64;
        QTest::newRow("strength 4") << QList<int>(6, 5) << 4 << 625;
        QTest::newRow("one more than the strength") << QList<int>(4, 6) << 3 << 216;
        QTest::newRow("mixed") << QList{10, 9, 8, 7, 6, 5, 4, 3, 2} << 2 << 90;
    }

    void reachesKnownSizes()
    {
        QFETCH(QList<int>, sizes);
        QFETCH(int, strength);
        QFETCH(int, rows);
        const Table table = generateTable(modelOfSizes(sizes), optionsOf(strength, Effort::Normal));
        QCOMPARE(table.rows.size(), rows);
        QVERIFY(table.isMinimal());
    }

    void findsWhatSearchAloneMisses()
    {
        // The smallest published size. Local search stalls at 38.
        const Table table = generateTable(modelOfSizes(QList<int>(10, 5)), optionsOf(2, Effort::Normal));
        QVERIFY2(table.rows.size() <= 36, qPrintable(QString::number(table.rows.size())));
    }

    void cutsStrengthDownToTheDimensions()
    {
        const Table table = generateTable(modelOfSizes({2, 3}), optionsOf(5));
        QCOMPARE(table.strength, 2);
        QCOMPARE(table.rows.size(), 6);
        QCOMPARE(generateTable({}, optionsOf(2)).rows.size(), 0);
    }

    void equalInputsGiveEqualTables()
    {
        TableOptions options = optionsOf(2, Effort::Normal);
        options.threads = 1;
        const Table first = generateTable(unevenModel(), options);
        options.threads = 4;
        options.improved = [](const Table &) {};
        QVERIFY(generateTable(unevenModel(), options) == first);
        options.settings.seed = 1;
        QVERIFY(generateTable(unevenModel(), options).rows != first.rows);
    }

    void publishesSmallerCompleteTables_data()
    {
        QTest::addColumn<bool>("costly");
        QTest::newRow("plain") << false;
        QTest::newRow("costly group") << true;
    }

    void publishesSmallerCompleteTables()
    {
        QFETCH(bool, costly);
        Model model = unevenModel();
        model.groups = {groupOf(model, {8, 9, 10, 11}, 0, costly)};
        QList<Table> published;
        TableOptions options = optionsOf(3, Effort::Best);
        options.seconds = 0.3;
        options.threads = 2;
        options.improved = [&](const Table &table) { published << table; };
        const Table last = generateTable(model, options);
        QVERIFY(!published.isEmpty());
        for (int index = 0; index < published.size(); ++index) {
            QCOMPARE(verifyTable(model, 3, published[index].rows).fault, QString());
            QVERIFY(index == 0 || published[index].rows.size() < published[index - 1].rows.size());
        }
        QVERIFY(last.rows.size() <= published.last().rows.size());
    }

    void stopsAtAnyMoment()
    {
        const Model model = unevenModel();
        QSet<Table::Status> statuses;
        for (int moment = 0; moment < 24; ++moment) {
            std::stop_source source;
            int reports = 0;
            const Job job{source.get_token(), [&](qint64, qint64) {
                              if (reports++ == moment)
                                  source.request_stop();
                          }};
            const Table table = generateTable(model, optionsOf(3, Effort::Best), job);
            statuses << table.status;
            QCOMPARE(verifyTable(model, 3, table.rows).fault.isEmpty(),
                     table.status == Table::Status::Complete);
        }
        QVERIFY(statuses == QSet({Table::Status::Stopped, Table::Status::Complete}));
    }

    void raisesAndLowersStrengthInGroups()
    {
        Model model = modelOfSizes({3, 3, 3, 2, 2});
        model.groups = {groupOf(model, {0, 1, 2}, 3)};
        QCOMPARE(generateTable(model, optionsOf(2)).rows.size(), 27);
        model.groups = {groupOf(model, {0, 1, 2}, 1)};
        QCOMPARE(generateTable(model, optionsOf(2, Effort::Normal)).rows.size(), 6);
    }

    void leavesNestedDimensionsEmpty()
    {
        const Model model = modelOf({"Trip: single return", "Back: soon late when Trip = return",
                                     "Meal: fish veg when Back = late", "Seat: aisle window"});
        const Table table = generateTable(model, optionsOf(2));
        QCOMPARE(BruteForce(model).fault(table.rows, 2), QString());
        for (const Row &row : table.rows) {
            QCOMPARE(row[1] == notApplicable, row[0] == 0);
            QCOMPARE(row[2] == notApplicable, row[1] != 1);
        }
    }

    void favoursHeavyValuesAtNoCost()
    {
        Model model = modelOfSizes({40, 2});
        model.dimensions[1].values[1].weight = 20;
        const Table table = generateTable(model, optionsOf(1));
        QCOMPARE(table.rows.size(), 40);
        QVERIFY(std::ranges::count(table.rows, 1, &Row::constLast) > 30);
    }

    void keepsCostlySettingsFewAndTogether()
    {
        Model model = modelOfSizes({2, 2, 2, 2, 4, 4});
        model.groups = {groupOf(model, {0, 1, 2, 3}, 0, true)};
        const Table table = generateTable(model, optionsOf(2, Effort::Normal));
        QCOMPARE(BruteForce(model).fault(table.rows, 2), QString());
        int settings = 1;
        for (int index = 1; index < table.rows.size(); ++index)
            settings += table.rows[index].first(4) != table.rows[index - 1].first(4) ? 1 : 0;
        QCOMPARE(settings, 5);
    }

    void ordersRowsByNewCoverage()
    {
        const Model model = modelOfSizes({3, 3, 3, 2, 2});
        const BruteForce brute(model);
        const QList<Row> rows = generateTable(model, optionsOf(2)).rows;
        for (int place = 0; place < rows.size(); ++place) {
            const auto coverageWith = [&](const Row &next) {
                std::vector<Row> start(rows.begin(), rows.begin() + place);
                start.push_back(next);
                return std::pair(brute.coveredBy(start, 1).size(), brute.coveredBy(start, 2).size());
            };
            for (const Row &later : rows.mid(place + 1))
                QVERIFY(coverageWith(rows[place]) >= coverageWith(later));
        }
    }

    void coversInSlices()
    {
        TableOptions options = optionsOf(3);
        options.memoryBudget = 1000;
        const Table table = generateTable(unevenModel(), options);
        QCOMPARE(table.status, Table::Status::Complete);
        QCOMPARE(table.covered, generateTable(unevenModel(), optionsOf(3)).covered);
    }

    void takesVeryWideAndVeryLongModels()
    {
        QCOMPARE(generateTable(modelOfSizes(QList<int>(65535, 2)), optionsOf(1)).rows.size(), 2);
        QCOMPARE(generateTable(modelOfSizes({65535, 2}), optionsOf(1)).rows.size(), 65535);
    }

    void refusesOversizedJobsWithTheirSize()
    {
        const auto refusal = [](const QList<int> &sizes, int strength) {
            return errorOf([&] { std::ignore = generateTable(modelOfSizes(sizes), optionsOf(strength)); });
        };
        QCOMPARE(jobSize(modelOfSizes(QList<int>(100, 10)), 4).combinations, 39'212'250'000.0);
        QVERIFY(refusal(QList<int>(100, 10), 4).contains(QLocale().toString(39'212'250'000LL)));
        QVERIFY(refusal({2000, 2000}, 2).contains(QLocale().toString(4'000'000)));
        QVERIFY(refusal(QList<int>(2000, 9), 1000).contains("combinations"));
        QVERIFY(refusal({2, 2}, 0).contains("at least 1"));
    }

    void reportsErrorsInPlaceOfRows()
    {
        const Table table = generateTable(modelOf({"A: a1 a2"}, {}, {"A = "}), optionsOf(2));
        QCOMPARE(table.status, Table::Status::Invalid);
        QVERIFY(hasErrors(table.problems));
    }
};

PATHWISE_TEST(GenerateTableTest)
#include "table_test.moc"
