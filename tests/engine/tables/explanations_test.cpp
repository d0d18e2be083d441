#include "engine/tables/feasibility.h"
#include "engine/tables/pair_matrix.h"
#include "tests/engine/tables/brute_force.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::test;

class ExplanationsTest : public QObject {
    Q_OBJECT

    const QStringList m_dimensions{"A: a1 a2", "B: b1 b2", "C: c1 c2", "D: d1 d2"};

private slots:
    void namesOnlyTheCauses()
    {
        const Model model =
            modelOf(m_dimensions, {"a2 d2", "a1 b1"}, {"D = d2 => C = c2", "B = b2 => C = c2"});
        Feasibility feasibility(model);
        const Explanation cause{.withouts = {model.withouts[1].id}, .rules = {model.rules[1].id}};
        QVERIFY(feasibility.explain({{0, 0}, {2, 0}}) == cause);
        QCOMPARE(explanationLines(model, cause).last(), "the rule “B = b2 => C = c2”");
        QVERIFY(!feasibility.explain({{0, 0}, {2, 1}}));

        const PairMatrix matrix(model);
        QCOMPARE(matrix.at({0, 0}, {1, 0}), PairMatrix::State::Forbidden);
        QCOMPARE(matrix.at({0, 0}, {2, 0}), PairMatrix::State::Implied);
    }

    void prefersTheShorterOfTwoReasons()
    {
        const Model model = modelOf(m_dimensions, {"a1 b1", "b2 c1", "c2 d1", "a1 d1"});
        QVERIFY(Feasibility(model).explain({{0, 0}, {3, 0}}) == Explanation{{model.withouts[3].id}});
    }

    void blamesNesting()
    {
        const Model model = modelOf({"A: a1 a2", "B: b1 b2 when A = a1"});
        QVERIFY(Feasibility(model).explain({{0, 1}, {1, 0}})
                == Explanation{.nestings = {model.dimensions[1].id}});
    }

    void listsOnlyTheSmallestImpossible()
    {
        const Table table = generateTable(modelOf(m_dimensions, {"a1 b1", "a1 b2", "c1 d1"}), optionsOf(3));
        QVERIFY(table.impossible == QList<Combination>({{{0, 0}}, {{2, 0}, {3, 0}}}));
    }

    void findsAContradiction()
    {
        const Model model = modelOf(m_dimensions, {"a1", "c1 d1"}, {"A = a1"});
        const QList<Problem> problems = diagnoseCombinations(model);
        QCOMPARE(problems.size(), 1);
        QVERIFY(hasErrors(problems));
        QVERIFY(problems[0].message.contains("A = a1") && !problems[0].message.contains("d1"));
        QVERIFY(generateTable(model, optionsOf(2)).problems.contains(problems[0]));
    }

    void findsDeadValuesAndDimensions()
    {
        const Model model = modelOf({"A: a1 a2", "B: b1 b2", "C: c1 c2 when A = a1"}, {"a1 b1", "a1 b2"});
        const QStringList messages = messagesOf(diagnoseCombinations(model));
        QCOMPARE(messages.size(), 2);
        QVERIFY(messages[0].startsWith("A = a1 can never be tested. Because of"));
        QVERIFY(messages[1].startsWith("“C” never applies."));
    }

    void findsWithoutsThatCanAllGoTogether()
    {
        const Model model = modelOf(m_dimensions, {"a1 b1", "a1 b1", "b2 c1", "a1 c1", "c2 d2"});
        QList<WithoutId> needless;
        for (const Problem &problem : diagnoseCombinations(model))
            needless << WithoutId{problem.subject.id};
        QVERIFY(needless == QList({model.withouts[1].id, model.withouts[3].id}));
    }
};

PATHWISE_TEST(ExplanationsTest)
#include "explanations_test.moc"
