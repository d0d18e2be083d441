#include "engine/tables/constraints/solver.h"

#include <algorithm>
#include <map>

namespace pathwise::tables {

namespace {

int programLiteral(int program, const std::vector<int> &nodeLiterals)
{
    if (program >= 0)
        return nodeLiterals[program];
    return program == accept ? Sat::truth : -Sat::truth;
}

} // namespace

Solver::Solver(const Space &space, std::stop_token stop, int sourceCount)
    : m_space(space), m_sat(std::move(stop)), m_literals(space.width()), m_selectors(sourceCount)
{
    for (int column = 0; column < space.width(); ++column) {
        if (!space.isFree(column))
            m_literals[column] = m_sat.newChoice(space.size(column));
    }
    for (int &selector : m_selectors)
        selector = m_sat.newVariable();

    // A node's literal implies that the node accepts the row.
    std::vector<int> nodeLiterals(space.nodes().size());
    for (const Constraint &constraint : space.constraints()) {
        for (const int node : reachableNodes(space.nodes(), space.sizes(), constraint.root)) {
            if (nodeLiterals[node] == 0) {
                nodeLiterals[node] = m_sat.newVariable();
                encode(node, nodeLiterals);
            }
        }
        m_sat.addClause({sourceCount > 0 ? -m_selectors[constraint.source] : -Sat::truth,
                         programLiteral(constraint.root, nodeLiterals)});
    }
}

void Solver::encode(int node, const std::vector<int> &nodeLiterals)
{
    const std::vector<int> &values = m_literals[m_space.nodes()[node]];
    const std::span children = std::span(m_space.nodes()).subspan(node + 1, values.size());
    std::map<int, size_t> uses;
    for (const int child : children)
        ++uses[child];

    // One clause serves a child that most values share.
    const int common = std::ranges::max_element(uses, {}, [](const auto &use) { return use.second; })->first;
    const bool shared = uses[common] * 2 > values.size();
    std::vector<int> commonClause{-nodeLiterals[node], programLiteral(common, nodeLiterals)};
    for (size_t value = 0; value < values.size(); ++value) {
        if (shared && children[value] == common)
            continue;
        commonClause.push_back(values[value]);
        if (children[value] != accept) {
            m_sat.addClause(
                {-nodeLiterals[node], -values[value], programLiteral(children[value], nodeLiterals)});
        }
    }
    if (shared && common != accept)
        m_sat.addClause(commonClause);

    // Implied, but it lets the solver reason backward through a sum.
    if (!uses.contains(accept)) {
        std::vector<int> someChild{-nodeLiterals[node]};
        for (const auto &use : uses)
            someChild.push_back(programLiteral(use.first, nodeLiterals));
        m_sat.addClause(someChild);
    }
}

bool Solver::solve(std::span<const Choice> wanted, std::span<const int> sources)
{
    std::vector<int> assumptions;
    for (const auto [column, value] : wanted) {
        if (!m_space.isFree(column))
            assumptions.push_back(m_literals[column][value]);
    }
    for (const int source : sources)
        assumptions.push_back(m_selectors[source]);
    return m_sat.solve(assumptions);
}

Cells Solver::row() const
{
    Cells cells;
    for (const std::vector<int> &values : m_literals) {
        const auto found = std::ranges::find_if(values, [this](int literal) { return m_sat.holds(literal); });
        cells.push_back(int(found - values.begin()));
    }
    return cells;
}

bool Solver::blames(Choice choice) const
{
    return !m_space.isFree(choice.dimension) && m_sat.isBlamed(m_literals[choice.dimension][choice.value]);
}

} // namespace pathwise::tables
