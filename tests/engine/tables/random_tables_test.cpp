#include "engine/tables/feasibility.h"
#include "engine/tables/pair_matrix.h"
#include "engine/tables/verifier.h"
#include "model/edits.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::test;

/// Small random models with every feature mixed in, against brute force. A failure names its seed.
/// PATHWISE_RANDOM_MODELS asks for more of them.
class RandomTablesTest : public QObject {
    Q_OBJECT

    static void forEachModel(int count, const std::function<void(Model, Random &)> &check)
    {
        count = std::max(count, qEnvironmentVariableIntValue("PATHWISE_RANDOM_MODELS"));
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const QString error = errorOf([&] { check(randomModel(random), random); });
            QVERIFY2(error.isEmpty() && !QTest::currentTestFailed(),
                     qPrintable(QString("Seed %1. %2").arg(seed).arg(error)));
        }
    }

    static Row randomPartialRow(const Model &model, Random &random)
    {
        Row row;
        for (const Dimension &dimension : model.dimensions)
            row << (random.below(3) == 0 ? openCell : random.below(dimension.values.size()));
        return row;
    }

    static Model keepingOnly(Model model, const Explanation &explanation)
    {
        model.withouts.removeIf([&](const Without &each) { return !explanation.withouts.contains(each.id); });
        model.rules.removeIf([&](const Rule &each) { return !explanation.rules.contains(each.id); });
        return model;
    }

    static void checkFacts(const Table &table, const BruteForce &brute, int strength)
    {
        QCOMPARE(brute.fault(table.rows, strength), QString());
        QCOMPARE(table.possible, std::ssize(brute.possible(strength)));
        QCOMPARE(table.covered, table.possible);
        QVERIFY(table.lowerBound <= table.rows.size());
        QVERIFY(table.exhaustiveRowsAreValid);
        QCOMPARE(table.exhaustiveRows, double(brute.validRows().size()));
        for (const Combination &combination : table.impossible)
            QVERIFY(!brute.isPossible(combination));
    }

private slots:
    void coversWhatIsPossible()
    {
        forEachModel(400, [](const Model &model, Random &random) {
            const int strength = 1 + random.below(4);
            TableOptions options = optionsOf(strength, random.below(20) ? Effort::Quick : Effort::Normal);
            options.settings.seed = random.below(100);
            if (random.below(5) == 0)
                options.memoryBudget = 100;
            for (int count = random.below(2) * random.below(4); count > 0; --count)
                options.kept << randomPartialRow(model, random);
            const BruteForce brute(model);
            const Table table = generateTable(model, options);
            if (brute.validRows().empty()) {
                QCOMPARE(table.status, Table::Status::Unsatisfiable);
                return;
            }
            QCOMPARE(table.status, Table::Status::Complete);
            checkFacts(table, brute, strength);

            int place = 0;
            for (const Row &kept : std::as_const(options.kept)) {
                for (int column = 0; brute.canComplete(kept) && column < kept.size(); ++column)
                    QVERIFY(kept[column] == openCell || kept[column] == table.rows[place][column]);
                place += brute.canComplete(kept) ? 1 : 0;
            }
            QCOMPARE(table.rejected.size(), options.kept.size() - place);
        });
    }

    void leavesNoRowThatCouldGo()
    {
        forEachModel(150, [](const Model &model, Random &random) {
            const int strength = 1 + random.below(3);
            const Table table = generateTable(model, optionsOf(strength));
            for (int index = 0; index < table.rows.size(); ++index) {
                QList<Row> fewer = table.rows;
                fewer.removeAt(index);
                QVERIFY(!verifyTable(model, strength, fewer).fault.isEmpty());
            }
        });
    }

    void verifierAgreesOnSpoiledTables()
    {
        forEachModel(150, [](Model model, Random &random) {
            // Beside nested dimensions the verifier asks for smaller combinations too.
            const bool isStricter = std::ranges::any_of(
                model.dimensions, [](const Dimension &dimension) { return !dimension.condition.isEmpty(); });
            const BruteForce brute(model);
            QList<Row> rows = generateTable(model, optionsOf(2)).rows;
            if (rows.isEmpty())
                return;
            const int column = random.below(model.dimensions.size());
            rows[random.below(rows.size())][column] = random.below(model.dimensions[column].values.size());
            const bool isAccepted = verifyTable(model, 2, rows).fault.isEmpty();
            const bool isRight = brute.fault(rows, 2).isEmpty();
            QVERIFY(isAccepted == isRight || (isStricter && isRight));
        });
    }

    void repairsStoredTests()
    {
        forEachModel(150, [](Model model, Random &random) {
            storeTable(model, generateTable(model, optionsOf(2)));
            model.table.inUse = true;
            const QList<Row> before = generateTable(model, optionsOf(2)).rows;
            const Dimension &first = model.dimensions.first();
            const Dimension &last = model.dimensions.last();
            addWithout(model, {{first.id, {first.values.first().id}},
                               {last.id, {last.values[random.below(last.values.size())].id}}});
            const BruteForce brute(model);
            const Table table = generateTable(model, optionsOf(2));
            if (brute.validRows().empty())
                return;
            checkFacts(table, brute, 2);
            for (const Row &row : before)
                QVERIFY(!brute.canComplete(row) || table.rows.contains(row));
        });
    }

    void crossesGroups()
    {
        forEachModel(150, [](const Model &model, Random &) {
            TableOptions options = optionsOf(2);
            options.crossGroups = true;
            const BruteForce brute(model);
            const Table table = generateTable(model, options);
            QCOMPARE(table.status == Table::Status::Complete, !brute.validRows().empty());
            for (const Row &row : table.rows)
                QVERIFY(brute.canComplete(row));
        });
    }

    void decidesPairsAndPartialRows()
    {
        forEachModel(100, [](const Model &model, Random &random) {
            const BruteForce brute(model);
            const PairMatrix matrix(model);
            Feasibility feasibility(model);
            QCOMPARE(feasibility.hasValidRow(), !brute.validRows().empty());
            const int last = int(model.dimensions.size()) - 1;
            for (int one = 0; one < model.dimensions.first().values.size(); ++one) {
                for (int other = 0; other < model.dimensions.last().values.size(); ++other) {
                    const Combination pair{{0, one}, {last, other}};
                    QCOMPARE(feasibility.isPossible(pair), brute.isPossible(pair));
                    QCOMPARE(matrix.at(pair[0], pair[1]) == PairMatrix::State::Possible,
                             brute.isPossible(pair));
                }
            }
            const Row partial = randomPartialRow(model, random);
            const std::optional<Row> whole = feasibility.complete(partial);
            QCOMPARE(whole.has_value(), brute.canComplete(partial));
            QVERIFY(!whole || (!whole->contains(openCell) && brute.canComplete(*whole)));
        });
    }

    void explainsWithNothingToSpare()
    {
        forEachModel(150, [](Model model, Random &) {
            for (Dimension &dimension : model.dimensions) {
                dimension.condition.clear();
                dimension.values.last().invalid = false;
            }
            const Combination combination = generateTable(model, optionsOf(2)).impossible.value(0);
            const std::optional<Explanation> explanation = Feasibility(model).explain(combination);
            QCOMPARE(!explanation, BruteForce(model).isPossible(combination));
            if (!explanation)
                return;
            const Model cause = keepingOnly(model, *explanation);
            QVERIFY(!BruteForce(cause).isPossible(combination));
            for (int index = 0; index < cause.withouts.size() + cause.rules.size(); ++index) {
                Model less = cause;
                if (index < cause.rules.size())
                    less.rules.removeAt(index);
                else
                    less.withouts.removeAt(index - cause.rules.size());
                QVERIFY(BruteForce(less).isPossible(combination));
            }
        });
    }
};

PATHWISE_TEST(RandomTablesTest)
#include "random_tables_test.moc"
