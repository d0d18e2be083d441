#include "engine/paths/cover/exact_search.h"

#include <bit>

namespace pathwise::paths {

namespace {

struct SearchKey {
    Marks missing = 0;
    int node = hub;
    int steps = 0; ///< Of the test so far. Counted only under a cap.

    bool operator==(const SearchKey &) const = default;
};

size_t qHash(const SearchKey &key, size_t seed)
{
    return ::qHash(key.missing * 0x9e3779b97f4a7c15ULL + (quint64(key.node) << 20) + key.steps, seed);
}

class ExactSearch {
public:
    ExactSearch(Survey &survey, const ExactProblem &problem)
        : m_survey(survey), m_graph(survey.graph()), m_problem(problem), m_firstEffort(m_graph.effort())
    {
    }

    ExactResult run(const Job &job)
    {
        reach({m_problem.wanted, hub, 0}, 0, {});
        qint64 proven = 0;
        while (!m_queue.empty()) {
            const auto [promise, missing, index] = m_queue.top();
            m_queue.pop();
            proven = std::max(proven, promise);
            const Visit visit = m_visits[index];
            if (visit.cost > m_costs.value(visit.key, unreachable))
                continue;
            if (index > 0 && visit.key.node == hub && visit.key.missing == 0)
                return {routeTo(index), visit.cost};
            if (m_tries / 2 + 8 * (m_graph.effort() - m_firstEffort) > m_problem.budget || job.stopped())
                return {std::nullopt, proven};
            expand(visit, index);
        }
        return {std::nullopt, m_problem.bound};
    }

private:
    struct Visit {
        SearchKey key;
        qint64 cost = 0;
        Edge back; ///< To a visit.
    };

    void expand(const Visit &visit, int index)
    {
        const qint64 cap = m_survey.maxLength();
        std::span<const Edge> edges = m_graph.edges(visit.key.node);
        // A loop that changes nothing and is the only way to a mark costs the same whenever it is taken.
        const auto loop = std::ranges::find_if(edges, [&](const Edge &edge) {
            return edge.to == visit.key.node && (m_problem.marksOfArc[edge.arc] & visit.key.missing & m_free);
        });
        if (loop != edges.end() && cap == 0)
            edges = {loop, 1};
        for (const Edge &edge : edges) {
            const Arc &arc = m_graph.arc(edge);
            const SearchKey key{visit.key.missing & ~m_problem.marksOfArc[edge.arc], edge.to,
                                cap > 0 && edge.to != hub ? visit.key.steps + arc.isStep() : 0};
            if (key.steps <= cap && !m_survey.isTrap(edge.to))
                reach(key, visit.cost + arc.cost, {edge.arc, index});
        }
    }

    void reach(const SearchKey &key, qint64 cost, Edge back)
    {
        ++m_tries;
        if (m_costs.value(key, unreachable) <= cost)
            return;
        const qint64 promise = cost + m_problem.estimate(key.node, key.missing);
        if (promise >= m_problem.bound)
            return;
        m_costs.insert(key, cost);
        m_queue.emplace(promise, std::popcount(key.missing), int(m_visits.size()));
        m_visits.push_back({key, cost, back});
    }

    /// The marks whose arcs are all loops that leave every node as it is.
    [[nodiscard]] Marks freeLoops() const
    {
        if (!m_graph.isComplete())
            return 0;
        Marks free = m_problem.wanted;
        Marks seen = 0;
        for (const Marks marks : m_problem.marksOfArc) {
            free &= std::popcount(marks) > 1 ? ~marks : ~(marks & seen);
            seen |= marks;
        }
        for (int node = 0; node < m_graph.size(); ++node) {
            for (const Edge &edge : m_graph.knownEdges(node))
                free &= edge.to == node ? ~Marks(0) : ~m_problem.marksOfArc[edge.arc];
        }
        return free;
    }

    [[nodiscard]] Route routeTo(int index) const
    {
        Route route;
        for (; index > 0; index = m_visits[index].back.to)
            route.push_back(m_visits[index].back.arc);
        std::ranges::reverse(route);
        return route;
    }

    Survey &m_survey;
    Unfolding &m_graph;
    const ExactProblem &m_problem;
    const qint64 m_firstEffort;
    const Marks m_free = freeLoops();
    std::vector<Visit> m_visits;
    QHash<SearchKey, qint64> m_costs;
    MinQueue<std::tuple<qint64, int, int>> m_queue;
    qint64 m_tries = 0;
};

} // namespace

ExactResult searchExactly(Survey &survey, const ExactProblem &problem, const Job &job)
{
    return ExactSearch(survey, problem).run(job);
}

} // namespace pathwise::paths
