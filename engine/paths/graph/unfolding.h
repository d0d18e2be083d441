#pragma once

#include "engine/paths/graph/network.h"
#include "engine/paths/semantics/abstraction.h"

#include <map>
#include <span>
#include <unordered_map>

namespace pathwise::paths {

struct Edge {
    int arc = -1;
    int to = -1;
};

/// The network with guards honoured: a node is a place with a position. There may be no end of them, so a
/// node's edges are found when they are first asked for.
class Unfolding {
public:
    /// The first time that a script failed on an arc.
    struct Mishap {
        int node = 0;
        Failure failure;
    };

    Unfolding(const Program &program, const NetworkShape &shape, Abstraction::Keep keep);

    [[nodiscard]] const Program &program() const { return m_program; }
    [[nodiscard]] const Network &network() const { return m_network; }
    [[nodiscard]] const Abstraction &abstraction() const { return m_abstraction; }
    [[nodiscard]] const Arc &arc(const Edge &edge) const { return m_network.arcs[edge.arc]; }

    [[nodiscard]] int size() const { return int(m_nodes.size()); }
    [[nodiscard]] int place(int node) const { return m_nodes[node].place; }
    [[nodiscard]] Position position(int node) const;
    [[nodiscard]] bool isExpanded(int node) const { return m_nodes[node].expanded; }
    [[nodiscard]] bool isComplete() const { return m_expandedCount == size(); }

    /// The span stays valid while the graph grows.
    std::span<const Edge> edges(int node)
    {
        if (!m_nodes[node].expanded)
            expand(node);
        return m_nodes[node].edges;
    }
    /// None for a node that is not expanded.
    [[nodiscard]] std::span<const Edge> knownEdges(int node) const { return m_nodes[node].edges; }
    /// The node at the end of an arc, or -1 if the arc cannot be taken from here.
    int follow(int node, int arc);

    /// About the number of nodes beyond the network's own places; more when they are costly to make.
    [[nodiscard]] qint64 effort() const;
    /// Expands nodes, nearest first, until all are or the effort passes the budget.
    void explore(qint64 budget, const Job &job);

    [[nodiscard]] bool wasTaken(int arc) const { return m_taken[arc]; }
    [[nodiscard]] const std::map<int, Mishap> &mishaps() const { return m_mishaps; } ///< By arc.

private:
    struct Record {
        int place = hub;
        bool expanded = false;
        const std::string *key = nullptr;
        std::vector<Edge> edges;
    };

    void expand(int node);
    int numberOfRows(const QList<Row> &rows);
    int intern(int place, const Position &position);
    void decode(int node, Position &position) const;

    const Program &m_program;
    Network m_network;
    Abstraction m_abstraction;
    std::vector<Record> m_nodes;
    std::unordered_map<std::string, int> m_nodeByKey;
    QList<QString> m_texts;
    QHash<QString, int> m_textIds;
    QList<QList<Row>> m_rowSets;
    QHash<QList<Row>, int> m_rowSetIds;
    QHash<const Row *, int> m_rowSetsByAddress;
    std::vector<bool> m_taken;
    std::map<int, Mishap> m_mishaps;
    int m_expandedCount = 0;
    int m_firstUnexplored = 0;
    qint64 m_work = 0;
    Position m_from;
    Position m_to;
    std::string m_key;
};

} // namespace pathwise::paths
