#include "engine/drawing/layout.h"
#include "engine/drawing/layout_process.h"
#include "engine/drawing/machine_graph.h"
#include "engine/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QXmlStreamReader>
#include <thread>

using namespace pathwise;
using namespace pathwise::test;

namespace {

Graph randomGraph(int nodes, int edges)
{
    Random random(3);
    Graph graph;
    for (int node = 0; node < nodes; ++node)
        graph.nodes.append({.label = QString("state %1").arg(node)});
    for (int edge = 0; edge < edges; ++edge) {
        graph.edges.append(
            {.from = edge % nodes, .to = random.below(nodes), .label = QString("event %1").arg(edge)});
    }
    return graph;
}

bool isNear(QPointF point, const QRectF &box)
{
    return box.adjusted(-4, -4, 4, 4).contains(point);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void placesEverything_data()
    {
        QTest::addColumn<int>("nodes");
        QTest::newRow("empty") << 0;
        QTest::newRow("ranked") << 12;
        QTest::newRow("ranked with loose labels") << 60;
        QTest::newRow("forces") << 150;
    }

    void placesEverything()
    {
        QFETCH(int, nodes);
        const Graph graph = randomGraph(nodes, nodes * 3 / 2);
        const Layout layout = layOut(graph).value();
        const QRectF page(QPointF(), layout.size);
        QCOMPARE(layout.nodes.size(), nodes);
        for (int node = 0; node < nodes; ++node) {
            QVERIFY(isNear(layout.nodes[node].topLeft(), page)
                    && isNear(layout.nodes[node].bottomRight(), page));
            for (int other = 0; other < node; ++other)
                QVERIFY(!layout.nodes[node].intersects(layout.nodes[other]));
        }
        for (int edge = 0; edge < graph.edges.size(); ++edge) {
            const EdgeRoute &route = layout.edges[edge];
            QCOMPARE(route.spline.size() % 3, 1);
            QVERIFY(isNear(route.spline.first(), layout.nodes[graph.edges[edge].from]));
            QVERIFY(isNear(route.tip, layout.nodes[graph.edges[edge].to]));
            QVERIFY(isNear(route.label, page));
        }
        QCOMPARE(layOut(graph)->nodes, layout.nodes);
    }

    void keepsSizesAndFrames()
    {
        Graph graph = randomGraph(3, 3);
        graph.clusters = {"empty", "frame"};
        graph.nodes[1].size = {200, 50};
        graph.nodes[1].cluster = 1;
        const Layout layout = layOut(graph).value();
        QCOMPARE(layout.nodes[1].size().toSize(), QSize(200, 50));
        QVERIFY(layout.clusters[1].frame.contains(layout.nodes[1]));
        QVERIFY(layout.clusters[1].frame.contains(layout.clusters[1].title));
        QVERIFY(!layout.clusters[1].frame.intersects(layout.nodes[0]));
    }

    void keepsTheLabelsOfLoopsClearOfThem()
    {
        const Graph graph{
            .nodes = {{.label = "a"}},
            .edges = {{.label = "a first long label"}, {.label = "second\n[guard]"}, {.label = "third"}}};
        const QList<EdgeRoute> loops = layOut(graph).value().edges;
        for (const EdgeRoute &loop : loops)
            QVERIFY(std::ranges::max(loop.spline, {}, &QPointF::x).x() < loops[0].label.x() - 40);
        QVERIFY(loops[1].label.y() - loops[0].label.y() > 1.5 * edgeFontSize);
        QVERIFY(loops[2].label.y() - loops[1].label.y() > 1.5 * edgeFontSize);
    }

    void rendersTheSameBytes()
    {
        const Graph graph = machineGraph(exampleModel("checkout"));
        const QByteArrayList openings{"<?xml", "\x89PNG", "%PDF", "digraph"};
        for (int format = 0; format < openings.size(); ++format) {
            const QByteArray picture = render(graph, PictureFormat(format));
            QVERIFY(picture.startsWith(openings[format]));
            QVERIFY(!picture.contains("CreationDate"));
            QVERIFY(picture == render(graph, PictureFormat(format)));
        }
    }

    void keepsTextAsText()
    {
        const QString text = "<b>&amp; \\N \"日本\" -->\\";
        Graph graph{.caption = text,
                    .nodes = {{.label = text, .tooltip = text + '\x01', .cluster = 0}},
                    .edges = {{.label = text}, {.label = text}},
                    .clusters = {text}};
        QXmlStreamReader svg(render(graph, PictureFormat::Svg));
        QStringList shown;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                shown << svg.readElementText().trimmed();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(shown, QStringList(5, text));
    }

    void stopKillsTheChild()
    {
        QTemporaryDir folder;
        const QString mark = folder.filePath("pid");
        std::stop_source source;
        const std::jthread stopper([&] {
            while (QFileInfo(mark).size() == 0)
                std::this_thread::yield();
            source.request_stop();
        });
        QVERIFY(!runLayoutProcess("/bin/sh", {"-c", "echo $$ >\"$0\"; exec sleep 600", mark}, {},
                                  {source.get_token()}));
        QVERIFY(runProgram("/bin/sh", {"-c", "kill -0 $(cat \"$0\")", mark}).status != 0);
        QVERIFY(!layOut(randomGraph(3, 3), {source.get_token()}));
    }

    void childEndsWithItsParent()
    {
        QByteArray slow = "digraph {";
        for (const GraphEdge &edge : randomGraph(400, 1600).edges)
            slow += QString("%1 -> %2 [label=x];").arg(edge.from).arg(edge.to).toUtf8();
        slow += '}';
        QProcess child;
        child.start(layoutProgram(), {"svg"});
        child.write(QByteArray::number(slow.size()) + '\n' + slow);
        child.closeWriteChannel();
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitCode(), 1);
    }

    void failuresAreErrors()
    {
        QVERIFY(errorOf([] {
                    (void)runLayoutProcess("/bin/sh", {"-c", "kill -KILL $$"}, {}, {});
                }).contains("crashed"));
        QVERIFY(errorOf([] {
                    (void)runLayoutProcess(layoutProgram(), {"svg"}, "digraph { -> }", {});
                }).contains("syntax error"));
        QVERIFY(errorOf([] {
                    (void)runLayoutProcess(layoutProgram() + "-gone", {}, {}, {});
                }).contains("cannot be started"));
        QVERIFY(errorOf([] { (void)layOut(randomGraph(maximumGraphSize, 1)); }).contains("The limit is"));
        QVERIFY(errorOf([] { (void)pictureFormatOf("a.jpg"); }).contains(".svg"));
        QCOMPARE(pictureFormatOf("a.b.PNG"), PictureFormat::Png);
    }
};

PATHWISE_TEST(LayoutTest)
#include "layout_test.moc"
