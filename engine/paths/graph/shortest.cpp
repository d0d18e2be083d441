#include "engine/paths/graph/shortest.h"

namespace pathwise::paths {

EdgeLists::EdgeLists(const Network &network, Direction direction, const Length &length)
{
    for (int arc = 0; arc < std::ssize(network.arcs); ++arc)
        add(network.arcs[arc].from, {arc, network.arcs[arc].to}, direction, length);
    index(network.placeCount());
}

EdgeLists::EdgeLists(const Unfolding &graph, Direction direction, const Length &length)
{
    for (int node = 0; node < graph.size(); ++node) {
        for (const Edge &edge : graph.knownEdges(node))
            add(node, edge, direction, length);
    }
    index(graph.size());
}

void EdgeLists::add(int from, Edge edge, Direction direction, const Length &length)
{
    const qint64 own = edge.to == hub ? unreachable : length(edge.arc);
    if (own == unreachable)
        return;
    if (direction == Direction::Backward)
        std::swap(from, edge.to);
    m_links.push_back({from, edge, own});
}

void EdgeLists::index(int nodeCount)
{
    m_first.assign(nodeCount + 1, 0);
    for (const Link &link : m_links)
        ++m_first[link.from + 1];
    std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
    std::vector<int> next = m_first;
    std::vector<Link> sorted(m_links.size());
    for (const Link &link : m_links)
        sorted[next[link.from]++] = link;
    m_links = std::move(sorted);
}

ShortestWays EdgeLists::waysFrom(const Seeds &seeds) const
{
    ShortestWays ways{std::vector<qint64>(m_first.size() - 1, unreachable),
                      std::vector<Edge>(m_first.size() - 1)};
    MinQueue<std::pair<qint64, int>> queue;
    for (const auto &[distance, node] : seeds) {
        if (distance < ways.distance[node]) {
            ways.distance[node] = distance;
            queue.emplace(distance, node);
        }
    }
    while (!queue.empty()) {
        const auto [distance, node] = queue.top();
        queue.pop();
        if (distance > ways.distance[node])
            continue;
        for (int index = m_first[node]; index < m_first[node + 1]; ++index) {
            const Link &link = m_links[index];
            if (distance + link.length < ways.distance[link.edge.to]) {
                ways.distance[link.edge.to] = distance + link.length;
                ways.back[link.edge.to] = {link.edge.arc, node};
                queue.emplace(distance + link.length, link.edge.to);
            }
        }
    }
    return ways;
}

} // namespace pathwise::paths
