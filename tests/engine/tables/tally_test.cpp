#include "engine/tables/constraints/compiled_model.h"
#include "engine/tables/search/counting_tally.h"
#include "engine/tables/search/grower.h"
#include "engine/tables/search/wide_tally.h"
#include "model/edits.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::tables;
using namespace pathwise::test;

/// The search trusts its tallies blindly: a wrong loss would only give larger tables, which nothing reports.
class TallyTest : public QObject {
    Q_OBJECT

    static std::vector<int> lossesByCounting(const Part &part, Tally &tally, int row)
    {
        std::vector<int> losses(part.space.width());
        const int *cells = tally.cells(row);
        part.forEachSet([&](std::span<const int> set) {
            const auto shares = [&](int other) {
                return other != row && std::ranges::all_of(set, [&](int column) {
                           return tally.cells(other)[column] == cells[column];
                       });
            };
            const auto applies = [&](int column) { return cells[column] < part.space.realSize(column); };
            if (std::ranges::all_of(set, applies) && std::ranges::none_of(tally.rows(), shares)) {
                for (const int column : set)
                    losses[column] += Tally::baseWeight;
            }
            return true;
        });
        return losses;
    }

private slots:
    void bothKindsAgreeWithCounting_data()
    {
        QTest::addColumn<int>("width");
        QTest::newRow("narrow") << 8;
        QTest::newRow("several words of columns") << 131;
    }

    void bothKindsAgreeWithCounting()
    {
        QFETCH(int, width);
        Model model = modelOfSizes(QList{4, 3, 3} + QList<int>(width - 3, 2));
        addRule(model, "D0 = v0 => D1 = v1 and D4 != v0");
        model.dimensions[5].condition = "D2 != v2";
        model.dimensions[6].outcome = true;
        const CompiledModel compiled(model);
        const SetPlan plan(model, 3);
        const auto part = Part::make(compiled.space, allValues(compiled.space.sizes()), plan, -1, {});
        const std::vector<Cells> rows =
            growTable(*part, {.memoryBudget = defaultTableMemory, .interrupted = [] { return false; }})->rows;

        const TupleLayout layout(*part);
        CountingTally counting(part->space, layout);
        WideTally wide(*part);
        for (Tally *tally : std::array<Tally *, 2>{&counting, &wide}) {
            Random random(1);
            Repairer repairer(part->space, 1);
            tally->load(rows);
            tally->remove(3);
            for (int move = 0; move < 300; ++move) {
                const int row = tally->rows()[random.below(std::ssize(tally->rows()))];
                const int column = random.below(move % 2 == 0 ? 6 : width);
                Cells cells(tally->cells(row), tally->cells(row) + width);
                repairer.force(cells.data(),
                               std::array{Choice{column, random.below(part->space.size(column))}}, {}, 4);
                for (const Choice change : repairer.changes())
                    tally->change(row, change.dimension, cells[change.dimension]);
            }
        }
        QVERIFY(counting.missingCount() > 0);
        QCOMPARE(wide.missingCount(), counting.missingCount());
        for (const int row : wide.rows())
            QVERIFY(std::equal(wide.losses(row), wide.losses(row) + width, counting.losses(row)));
        for (const int row : {0, 7, wide.rows().back()})
            QVERIFY(std::vector(wide.losses(row), wide.losses(row) + width)
                    == lossesByCounting(*part, wide, row));
    }
};

PATHWISE_TEST(TallyTest)
#include "tally_test.moc"
