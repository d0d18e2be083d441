#include "app/editor/paths/graph_view.h"
#include "app/editor/widgets/summary_line.h"
#include "model/files.h"
#include "tests/app/editor/machine/machine_desk.h"

#include <QSlider>
#include <QTemporaryDir>

namespace pathwise::test {

class GraphTabsTest : public QObject {
    Q_OBJECT

    static GraphView *openTab(MachineDesk &desk, const QString &title)
    {
        if (!clickOn(desk.page(), title))
            return nullptr;
        desk.settle();
        return visible<GraphView>(desk.window());
    }

    static int uncoveredEdges(const GraphView *view)
    {
        return int(std::ranges::count_if(
            view->graph().edges, [](const GraphEdge &edge) { return edge.label.contains("not covered"); }));
    }

    static void clickAt(GraphView *view, QPointF point)
    {
        view->centreOn(point);
        click(view, view->toWidget(point).toPoint());
    }

private slots:
    void coverageFollowsTheSliderAndTheModel()
    {
        MachineDesk desk(placedMachine({"A -> B: left", "A -> C: right", "A -> D: never [false]"}));
        GraphView *view = openTab(desk, "Coverage");
        QVERIFY(view);
        QCOMPARE(uncoveredEdges(view), 1);
        visible<QSlider>(desk.page())->setFocus();
        press("Left");
        desk.settle();
        QCOMPARE(uncoveredEdges(view), 2);
        QVERIFY(visible<SummaryLine>(desk.page())->text().startsWith("1 of 3 transition"));
        press("End");

        clickAt(view, view->placed().edges.last().label);
        QCOMPARE(desk.selected(), QStringList{"never"});
        desk.fill("Guard", "true\n");
        desk.settle();
        QCOMPARE(uncoveredEdges(view), 0);
    }

    void theTreeFoldsUnfoldsAndShowsPaths()
    {
        MachineDesk desk(placedMachine({"A -> A: a", "A -> A: b"}));
        GraphView *view = openTab(desk, "Tree");
        QVERIFY(view);
        desk.fill("Depth", "2\n");
        desk.settle();
        QCOMPARE(view->graph().nodes.size(), 1 + 2 + 4);

        clickAt(view, view->placed().nodes.last().center());
        QCOMPARE(desk.canvas()->trail().numbers.value(desk.idOf("b")), "1, 2");
        clickAt(view, view->handleCentre(6));
        desk.settle();
        QCOMPARE(view->graph().nodes.size(), 9);
        clickAt(view, view->handleCentre(0));
        desk.settle();
        QCOMPARE(view->graph().nodes.last().label, "+8");
        clickAt(view, view->handleCentre(0));
        desk.settle();
        QCOMPARE(view->graph().nodes.size(), 9);

        clickAt(view, view->placed().nodes.last().center());
        press("Ctrl+P");
        const QList<Path> tests = desk.suite().tests;
        QCOMPARE(std::ranges::count(tests, true, &Path::pinned), 1);
        QCOMPARE(std::ranges::find(tests, true, &Path::pinned)->steps.size(), 3);
    }

    void everyPictureExports_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::newRow("drawing") << "";
        QTest::newRow("coverage") << "Coverage";
        QTest::newRow("tree") << "Tree";
    }

    void everyPictureExports()
    {
        QFETCH(const QString, tab);
        MachineDesk desk(placedMachine({"<A&B> -> C: go"}));
        QVERIFY(tab.isEmpty() || openTab(desk, tab));
        const QTemporaryDir folder;
        for (const auto &[suffix, sign] :
             {std::pair("svg", "&lt;A&amp;B&gt;"), {"png", "\x89PNG"}, {"pdf", "%PDF"}}) {
            const QString path = folder.filePath(QString("picture.") + suffix);
            chooseInNextFileDialog(path);
            QVERIFY(clickOn(desk.page(), tab.isEmpty() ? "Export Drawing…" : "Export Picture…"));
            desk.settle();
            QVERIFY2(readFile(path).contains(sign), suffix);
        }
    }
};

PATHWISE_TEST(GraphTabsTest)

} // namespace pathwise::test

#include "graph_tabs_test.moc"
