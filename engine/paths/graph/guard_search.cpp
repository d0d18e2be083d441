#include "engine/paths/graph/guard_search.h"

#include "engine/paths/graph/shortest.h"
#include "model/expression/evaluator.h"

#include <unordered_set>

namespace pathwise::paths {

namespace {

/// How many steps of walking one unit of branch distance is worth.
constexpr double weightOfGuard = 8;
/// Stands in for a variable that has no value yet, or none that matters.
constexpr double unknownGap = 1e9;

class BranchDistance {
public:
    explicit BranchDistance(const Branch &branch) : m_branch(branch), m_row(branch.rows.value(0)) {}

    [[nodiscard]] double of(const Node &node, bool wanted) const
    {
        if (node.op == Op::Not)
            return of(node.operands[0], !wanted);
        if (node.op == Op::And || node.op == Op::Or) {
            const bool needsAll = (node.op == Op::And) == wanted;
            double distance = needsAll ? 0 : unknownGap;
            for (const Node &operand : node.operands)
                distance =
                    needsAll ? distance + of(operand, wanted) : std::min(distance, of(operand, wanted));
            return distance;
        }
        const Scalar value = valueOf(node);
        if (value.isFault())
            return unknownGap;
        if (value.isTrue() == wanted)
            return 0;
        if (node.op < Op::Equal || node.op > Op::In)
            return 1;
        return 1 + std::abs(valueOf(node.operands[0]).number - valueOf(node.operands.back()).number);
    }

private:
    [[nodiscard]] Scalar valueOf(const Node &node) const
    {
        return evaluate(node, m_branch.variables, {m_row.constData(), size_t(m_row.size())});
    }

    const Branch &m_branch;
    const Row m_row;
};

/// Gives the number of nodes that it looked at.
qint64 searchTowardArc(Unfolding &graph, int target, const EdgeLists &backward, qint64 allowance,
                       const Job &job)
{
    const Arc &arc = graph.network().arcs[target];
    const Script *guard = graph.program().transitions[arc.transition].guard.get();
    const std::vector<qint64> stepsAway = backward.waysFrom({{0, arc.from}}).distance;
    const qint64 effortBefore = graph.effort();
    std::unordered_set<int> seen{hub};
    MinQueue<std::pair<double, int>> queue;
    queue.emplace(0, hub);
    const auto spent = [&] { return std::max<qint64>(graph.effort() - effortBefore, std::ssize(seen) / 2); };
    while (!queue.empty() && !graph.wasTaken(target) && spent() < allowance && !job.stopped()) {
        const int node = queue.top().second;
        queue.pop();
        for (const Edge &edge : graph.edges(node)) {
            const qint64 steps = stepsAway[graph.place(edge.to)];
            if (steps == unreachable || !seen.insert(edge.to).second)
                continue;
            const Position position = graph.position(edge.to);
            const double gap = guard ? BranchDistance(position.branches[0]).of(guard->root, true) : 0;
            queue.emplace(gap * weightOfGuard + double(steps), edge.to);
        }
    }
    return spent() + backward.edgeCount() / 32;
}

} // namespace

void searchTowardGuards(Unfolding &graph, qint64 budget, const Job &job)
{
    const Network &network = graph.network();
    const auto isReadable = [&](const Arc &arc) {
        const TransitionCode &code = graph.program().transitions[arc.transition];
        return (!code.guard || code.guard->error.isEmpty()) && (!code.action || code.action->error.isEmpty());
    };
    const EdgeLists backward(network, EdgeLists::Direction::Backward, [](int) { return 1; });
    qint64 left = budget - graph.effort();
    // Every arc gets a small share before any gets a large one, so that an impossible guard starves no other.
    for (qint64 allowance = 256; left > 0 && allowance < 8 * budget && !job.stopped(); allowance *= 8) {
        std::vector<int> places{hub};
        std::vector<bool> reached(network.placeCount());
        reached[hub] = true;
        for (size_t next = 0; next < places.size(); ++next) {
            for (const int index : network.out[places[next]]) {
                const Arc &arc = network.arcs[index];
                if (!graph.wasTaken(index) && arc.isStep() && isReadable(arc) && left > 0)
                    left -= searchTowardArc(graph, index, backward, std::min(allowance, left), job);
                if ((graph.wasTaken(index) || !arc.isStep()) && !reached[arc.to]) {
                    reached[arc.to] = true;
                    places.push_back(arc.to);
                }
            }
        }
    }
}

} // namespace pathwise::paths
