#pragma once

#include "engine/paths/graph/unfolding.h"

#include <queue>

namespace pathwise::paths {

template <typename Item>
using MinQueue = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

/// The shortest ways to or from some nodes.
struct ShortestWays {
    std::vector<qint64> distance;
    std::vector<Edge> back; ///< For each node, the edge toward the nearest of those nodes.
};

/// A graph's edges, all forward or all reversed, each with a length.
class EdgeLists {
public:
    enum class Direction { Forward, Backward };
    using Length = std::function<qint64(int arc)>;
    using Seeds =
        std::vector<std::pair<qint64, int>>; ///< Nodes, each after the distance that it starts with.

    /// Arcs that end a test are left out, as are those whose length is `unreachable`.
    EdgeLists(const Network &network, Direction direction, const Length &length);
    /// Of the edges known so far.
    EdgeLists(const Unfolding &graph, Direction direction, const Length &length);

    [[nodiscard]] qint64 edgeCount() const { return std::ssize(m_links); }
    /// Dijkstra's algorithm.
    [[nodiscard]] ShortestWays waysFrom(const Seeds &seeds) const;

private:
    struct Link {
        int from = 0;
        Edge edge;
        qint64 length = 0;
    };

    void add(int from, Edge edge, Direction direction, const Length &length);
    void index(int nodeCount);

    std::vector<Link> m_links;
    std::vector<int> m_first;
};

} // namespace pathwise::paths
