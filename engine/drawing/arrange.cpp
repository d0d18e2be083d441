#include "engine/drawing/arrange.h"

#include "engine/drawing/layout.h"
#include "engine/drawing/machine_graph.h"

#include <QLineF>

namespace pathwise {
namespace {

constexpr double clearance = 10;

double fitOf(const Layout &layout, QSizeF pane)
{
    return std::min(pane.width() / layout.size.width(), pane.height() / layout.size.height());
}

bool crosses(const QLineF &line, const QRectF &box)
{
    return QLineF(box.topLeft(), box.bottomRight()).intersects(line) == QLineF::BoundedIntersection
           || QLineF(box.topRight(), box.bottomLeft()).intersects(line) == QLineF::BoundedIntersection;
}

std::optional<QPointF> bendOf(const Graph &graph, const Layout &layout, int index)
{
    const GraphEdge &edge = graph.edges[index];
    const QLineF straight(layout.nodes[edge.from].center(), layout.nodes[edge.to].center());
    for (int node = 0; node < layout.nodes.size(); ++node) {
        const QRectF box = layout.nodes[node].adjusted(-clearance, -clearance, clearance, clearance);
        if (node != edge.from && node != edge.to && graph.nodes[node].element != 0
            && crosses(straight, box)) {
            const QList<QPointF> &spline = layout.edges[index].spline;
            return (spline[spline.size() / 2] - straight.center()).toPoint();
        }
    }
    return {};
}

} // namespace

std::optional<Machine> arranged(const Machine &machine, const ArrangeOptions &options, const Job &job)
{
    Graph graph = machineGraph(Model{.machines = {machine}});
    for (GraphNode &node : graph.nodes)
        node.size = options.sizes.value(StateId(node.element));

    std::optional<Layout> best = layOut(graph, job);
    if (best && machine.states.size() <= 50) {
        graph.direction = Graph::Direction::Right;
        const std::optional<Layout> sideways = layOut(graph, job);
        if (!sideways || fitOf(*sideways, options.pane) > fitOf(*best, options.pane))
            best = sideways;
    }
    if (!best)
        return {};

    QHash<int, QPointF> positions;
    for (int index = 0; index < graph.nodes.size(); ++index)
        positions.insert(graph.nodes[index].element, best->nodes[index].center().toPoint());
    QHash<int, std::optional<QPointF>> bends;
    for (int index = 0; index < graph.edges.size() && machine.states.size() <= 100; ++index)
        bends.insert(graph.edges[index].element, bendOf(graph, *best, index));

    Machine result = machine;
    for (State &state : result.states)
        state.position = positions.value(int(state.id));
    for (Transition &transition : result.transitions)
        transition.bend = transition.from == StateId{} ? std::nullopt : bends.value(int(transition.id));
    return result;
}

} // namespace pathwise
