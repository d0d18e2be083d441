#include "model/edits.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::test;

class GivenRowsTest : public QObject {
    Q_OBJECT

    Model m_model;
    Table m_before;

    [[nodiscard]] Table regenerated(bool fresh = false) const
    {
        TableOptions options = optionsOf(2);
        options.fresh = fresh;
        return generateTable(m_model, options);
    }

    void forbidFirstTwoCellsOf(const Row &row)
    {
        const QList<Dimension> dimensions = m_model.dimensions;
        addWithout(m_model, {{dimensions[0].id, {dimensions[0].values[row[0]].id}},
                             {dimensions[1].id, {dimensions[1].values[row[1]].id}}});
    }

private slots:
    void init()
    {
        m_model = modelOf({"A: a1 a2 a3", "B: b1 b2 b3", "C: c1 c2"});
        m_before = regenerated();
        storeTable(m_model, m_before);
        m_model.table.inUse = true;
    }

    void keptRowsComeFirstAndAreFilledIn()
    {
        const Model model = modelOf({"A: a1 a2", "B: b1 b2", "C: c1 c2"}, {"a1 b1"});
        TableOptions options = optionsOf(2);
        options.kept = {{1, 1, 1}, {0, 0, 0}, {0, openCell, 1}, {1, 0}};
        const Table table = generateTable(model, options);
        QCOMPARE(BruteForce(model).fault(table.rows, 2), QString());
        QCOMPARE(table.rows.first(2), QList<Row>({{1, 1, 1}, {0, 1, 1}}));
        QCOMPARE(table.rows[2].first(2), Row({1, 0}));
        QCOMPARE(table.info[1].keptIndex, 2);
        QCOMPARE(table.info[1].changedCells, QList{1});
        QCOMPARE(table.rejected.size(), 1);
        QCOMPARE(table.rejected[0].keptIndex, 1);
        QVERIFY2(table.rejected[0].reason.contains("b1"), qPrintable(table.rejected[0].reason));
    }

    void anUnchangedModelGivesItsStoredTests()
    {
        m_model.table.tests[3].expected = "It works";
        const Table table = regenerated();
        QCOMPARE(table.rows, m_before.rows);
        QCOMPARE(table.info[3].id, m_before.info[3].id);
        QCOMPARE(table.info[3].expected, "It works");
    }

    void aNewDimensionIsFilledInWithoutNewRows()
    {
        addDimension(m_model, "D", {"d1", "d2"});
        const Table table = regenerated();
        QCOMPARE(table.rows.size(), m_before.rows.size());
        for (int index = 0; index < table.rows.size(); ++index) {
            QCOMPARE(table.rows[index].first(3), m_before.rows[index]);
            QCOMPARE(table.info[index].changedCells, QList{3});
        }
    }

    void aNewWithoutChangesOneCell()
    {
        forbidFirstTwoCellsOf(m_before.rows[4]);
        const Table table = regenerated();
        QCOMPARE(BruteForce(m_model).fault(table.rows, 2), QString());
        for (int index = 0; index < m_before.rows.size(); ++index) {
            QCOMPARE(table.info[index].id, m_before.info[index].id);
            QCOMPARE(table.info[index].changedCells.size(), index == 4 ? 1 : 0);
        }
        QCOMPARE(table.info[4].origin, RowInfo::Origin::Changed);
    }

    void aPinnedTestIsReportedAndNeverAltered()
    {
        m_model.table.tests[4].pinned = true;
        const TableTest pinned = m_model.table.tests[4];
        forbidFirstTwoCellsOf(m_before.rows[4]);
        const Table table = regenerated();
        QCOMPARE(table.rejected.size(), 1);
        QCOMPARE(table.rejected[0].id, pinned.id);
        storeTable(m_model, table);
        QVERIFY(m_model.table.tests.contains(pinned));
    }

    void aDeletedValueIsReplaced()
    {
        removeValue(m_model, m_model.dimensions[2].values[0].id);
        const Table table = regenerated();
        QCOMPARE(table.rows.size(), m_before.rows.size());
        for (int index = 0; index < table.rows.size(); ++index)
            QCOMPARE(table.info[index].origin == RowInfo::Origin::Changed, m_before.rows[index][2] == 0);
    }

    void freshKeepsOnlyPinsAndNeverReusesIds()
    {
        m_model.table.tests[5].pinned = true;
        const Table table = regenerated(true);
        QCOMPARE(table.rows.first(), m_before.rows[5]);
        QCOMPARE(table.info.first().id, m_before.info[5].id);
        for (const RowInfo &info : table.info.mid(1))
            QVERIFY(int(info.id) >= m_before.nextTestId);
    }
};

PATHWISE_TEST(GivenRowsTest)
#include "given_rows_test.moc"
