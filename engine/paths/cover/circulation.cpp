#include "engine/paths/cover/circulation.h"

#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

namespace pathwise::paths {

namespace {

/// Folds each node whose flow has no choice of arc into the neighbour at the other end of that arc: a dead
/// end into node 0, and a node with one way in and nothing to spare into its predecessor. Most states of a
/// large machine are such nodes, and the simplex takes more than linear time in the nodes that are left.
struct Folding {
    Folding(int nodeCount, const std::vector<FlowArc> &arcs)
        : links(nodeCount, -1), roots(nodeCount), offsets(nodeCount), supplies(nodeCount)
    {
        constexpr int several = -2;
        std::vector<int> onlyIn(nodeCount, -1);
        std::vector<int> onlyOut(nodeCount, -1);
        for (int index = 0; index < std::ssize(arcs); ++index) {
            const FlowArc &arc = arcs[index];
            onlyIn[arc.to] = onlyIn[arc.to] == -1 ? index : several;
            onlyOut[arc.from] = onlyOut[arc.from] == -1 ? index : several;
            supplies[arc.to] += arc.required;
            supplies[arc.from] -= arc.required;
        }
        for (int node = nodeCount - 1; node > 0; --node) {
            if (onlyOut[node] >= 0 && arcs[onlyOut[node]].to == 0 && supplies[node] >= 0)
                links[node] = onlyOut[node];
            else if (onlyIn[node] >= 0 && arcs[onlyIn[node]].from < node && supplies[node] <= 0)
                links[node] = onlyIn[node];
            if (links[node] >= 0)
                supplies[otherEnd(arcs[links[node]], node)] += supplies[node];
        }
        std::vector<qint64> rootSupplies;
        for (int node = 0; node < nodeCount; ++node) {
            if (links[node] < 0) {
                roots[node] = int(rootSupplies.size());
                rootSupplies.push_back(supplies[node]);
                continue;
            }
            const FlowArc &link = arcs[links[node]];
            roots[node] = roots[otherEnd(link, node)];
            offsets[node] = offsets[otherEnd(link, node)] + (link.to == node ? link.cost : -link.cost);
        }
        supplies = std::move(rootSupplies);
    }

    /// Given the flows on all other arcs, adds those on the links.
    void balance(const std::vector<FlowArc> &arcs, std::vector<qint64> &flows) const
    {
        std::vector<qint64> surplus(links.size());
        for (size_t index = 0; index < arcs.size(); ++index) {
            surplus[arcs[index].to] += flows[index];
            surplus[arcs[index].from] -= flows[index];
        }
        for (int node = int(links.size()) - 1; node > 0; --node) {
            if (links[node] >= 0) {
                flows[links[node]] += std::abs(surplus[node]);
                surplus[otherEnd(arcs[links[node]], node)] += surplus[node];
            }
        }
    }

    [[nodiscard]] static int otherEnd(const FlowArc &arc, int node) { return arc.from + arc.to - node; }

    std::vector<int> links;       ///< By node: the arc to the lower node into which it is folded, or -1.
    std::vector<int> roots;       ///< By node: the number, among the nodes left, of the one that holds it.
    std::vector<qint64> offsets;  ///< By node: its potential less that of its root.
    std::vector<qint64> supplies; ///< By root: what the required units leave there.
};

} // namespace

std::optional<Circulation> cheapestCirculation(int nodeCount, const std::vector<FlowArc> &arcs,
                                               const Job &job)
{
    using Graph = lemon::StaticDigraph;
    using Simplex = lemon::NetworkSimplex<Graph, qint64, qint64>;
    if (job.stopped())
        return std::nullopt;
    const Folding folding(nodeCount, arcs);
    const std::vector<int> &roots = folding.roots;

    // A static graph takes its arcs in the order of their sources.
    std::vector<int> order(arcs.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int arc) { return roots[arcs[arc].from] == roots[arcs[arc].to]; });
    std::ranges::stable_sort(order, {}, [&](int arc) { return roots[arcs[arc].from]; });
    std::vector<std::pair<int, int>> ends;
    ends.reserve(order.size());
    for (const int arc : order)
        ends.emplace_back(roots[arcs[arc].from], roots[arcs[arc].to]);
    Graph graph;
    graph.build(int(folding.supplies.size()), ends.begin(), ends.end());
    Graph::ArcMap<qint64> costs(graph);
    Graph::NodeMap<qint64> supplies(graph);
    for (int index = 0; index < std::ssize(order); ++index) {
        const FlowArc &arc = arcs[order[index]];
        costs[Graph::arc(index)] = arc.cost + folding.offsets[arc.from] - folding.offsets[arc.to];
    }
    for (int root = 0; root < graph.nodeNum(); ++root)
        supplies[Graph::node(root)] = folding.supplies[root];

    Simplex simplex(graph);
    if (simplex.costMap(costs).supplyMap(supplies).run() != Simplex::OPTIMAL)
        return std::nullopt;
    Circulation result;
    for (const FlowArc &arc : arcs)
        result.flows.push_back(arc.required);
    for (int index = 0; index < std::ssize(order); ++index)
        result.flows[order[index]] += simplex.flow(Graph::arc(index));
    folding.balance(arcs, result.flows);
    for (size_t index = 0; index < arcs.size(); ++index)
        result.cost += arcs[index].cost * result.flows[index];
    for (int node = 0; node < nodeCount; ++node)
        result.potentials.push_back(simplex.potential(Graph::node(roots[node])) + folding.offsets[node]);
    return result;
}

} // namespace pathwise::paths
