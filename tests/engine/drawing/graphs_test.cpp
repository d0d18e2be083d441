#include "engine/drawing/label_text.h"
#include "engine/drawing/machine_graph.h"
#include "engine/drawing/tree_graph.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

using namespace pathwise;
using namespace pathwise::test;

namespace {

QStringList arrowsOf(const Graph &graph)
{
    QStringList arrows;
    for (const GraphEdge &edge : graph.edges) {
        arrows << graph.nodes[edge.from].label + (edge.link ? " -- " : " -> ") + graph.nodes[edge.to].label
                      + ": " + edge.label;
    }
    return arrows;
}

} // namespace

class GraphsTest : public QObject {
    Q_OBJECT

private slots:
    void drawsOneMachineOrAll()
    {
        Model model = machineOf({"a -> b: go [n < 1] / n++"});
        addMachineOf(model, {"c -> d: on"});
        model.machines[0].states[1].shared = model.machines[1].states[0].shared = "S";
        model.machines[1].states[0].start = false;

        QCOMPARE(arrowsOf(machineGraph(model, 1)), QStringList{"c\n↔ S -> d: on"});
        QVERIFY(machineGraph(model, 1).clusters.isEmpty());
        const Graph all = machineGraph(model);
        QCOMPARE(arrowsOf(all), QStringList({" -> a: ", "a -> b\n↔ S: go\n[n < 1]\n/ n++",
                                             "b\n↔ S -- c\n↔ S: ", "c\n↔ S -> d: on"}));
        QCOMPARE(all.nodes.last().cluster, 1);
        QCOMPARE(all.edges.last().element, int(model.machines[1].transitions[0].id));
    }

    void showsTheUncoveredWithoutColour()
    {
        const Model model = machineOf({"a -> a: often", "a -> a: once", "a -> b: never"});
        const Graph graph =
            coverageGraph(model, {.states = {{11, 0}}, .transitions = {{9, 1, 0}}, .most = 9});
        QCOMPARE(arrowsOf(graph).last(), "a\n×11 -> b\nnot covered: never\nnot covered");
        QCOMPARE(graph.edges[1].label, "often ×9");
        QVERIFY(graph.edges[1].look.width > graph.edges[2].look.width);
        QVERIFY(graph.edges[3].look.dashed && !graph.edges[2].look.dashed && graph.nodes.last().look.dashed);
    }

    void drawsATreeWithClosedAndFoldedBranches()
    {
        const Model model = machineOf({"a -> a: x", "a -> b: y"});
        const TransitionTree tree = buildTree(model, {.depth = 9, .maximumNodes = 5});
        const Graph open = treeGraph(model, tree).graph;
        QCOMPARE(arrowsOf(open), QStringList({"a -> a: x", "a -> b: y", "a -> a …: x", "a -> b: y"}));
        QCOMPARE(open.nodes[2].shape, GraphNode::Shape::DoubleBox);

        const TreeGraph closed = treeGraph(model, tree, {1});
        QCOMPARE(arrowsOf(closed.graph), QStringList({"a -> a: x", "a -- +2: ", "a -> b: y"}));
        QCOMPARE(closed.treeNodes, QList({0, 1, 1, 2}));
    }

    void keepsLabelsSmall()
    {
        QCOMPARE(wrappedLabel("enter the card number and\nthen its date"),
                 "enter the card number and\nthen its date");
        QVERIFY(wrappedLabel(QString("word ").repeated(5000)).size() < 120);
        QVERIFY(wrappedLabel(QString("😀").repeated(5000)).isValidUtf16());
    }
};

PATHWISE_TEST(GraphsTest)
#include "graphs_test.moc"
