#include "engine/paths/cover/circulation.h"

#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

namespace pathwise::paths {

std::optional<Circulation> cheapestCirculation(int nodeCount, const std::vector<FlowArc> &arcs,
                                               const Job &job)
{
    using Graph = lemon::StaticDigraph;
    using Simplex = lemon::NetworkSimplex<Graph, qint64, qint64>;
    if (job.stopped())
        return std::nullopt;

    // A static graph takes its arcs in the order of their sources.
    std::vector<int> order(arcs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int arc) { return arcs[arc].from; });
    std::vector<std::pair<int, int>> ends;
    ends.reserve(arcs.size());
    for (const int arc : order)
        ends.emplace_back(arcs[arc].from, arcs[arc].to);
    Graph graph;
    graph.build(nodeCount, ends.begin(), ends.end());
    Graph::ArcMap<qint64> costs(graph);
    Graph::ArcMap<qint64> least(graph);
    for (int index = 0; index < std::ssize(order); ++index) {
        costs[Graph::arc(index)] = arcs[order[index]].cost;
        least[Graph::arc(index)] = arcs[order[index]].required;
    }

    Simplex simplex(graph);
    if (simplex.costMap(costs).lowerMap(least).run() != Simplex::OPTIMAL)
        return std::nullopt;
    Circulation result{simplex.totalCost(), std::vector<qint64>(arcs.size()), {}};
    for (int index = 0; index < std::ssize(order); ++index)
        result.flows[order[index]] = simplex.flow(Graph::arc(index));
    for (int node = 0; node < nodeCount; ++node)
        result.potentials.push_back(simplex.potential(Graph::node(node)));
    return result;
}

} // namespace pathwise::paths
