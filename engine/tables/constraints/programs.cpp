#include "engine/tables/constraints/programs.h"

#include "model/error.h"
#include "model/tr.h"

#include <algorithm>
#include <unordered_set>

namespace pathwise::tables {

namespace {
constexpr size_t maximumBranches = 40'000'000;
}

void refuseIntricateRules()
{
    throw Error(
        Tr::tr("The rules have too many cases to be decided. Split the largest, or use fewer values."));
}

std::vector<int> reachableNodes(const std::vector<int> &nodes, const std::vector<int> &sizes, int root)
{
    if (root < 0)
        return {};
    std::vector<int> found{root};
    std::unordered_set<int> seen;
    for (size_t next = 0; next < found.size(); ++next) {
        const int node = found[next];
        for (const int child : std::span(nodes).subspan(node + 1, sizes[nodes[node]])) {
            if (child >= 0 && seen.insert(child).second)
                found.push_back(child);
        }
    }
    std::ranges::sort(found);
    return found;
}

int Programs::test(int column, std::span<const int> children)
{
    if (std::ranges::all_of(children, [&](int child) { return child == children.front(); }))
        return children.front();
    std::u32string key(children.begin(), children.end());
    key.push_back(column);
    const auto [entry, isNew] = m_known.try_emplace(std::move(key), int(m_nodes.size()));
    if (isNew) {
        if (m_nodes.size() > maximumBranches)
            refuseIntricateRules();
        m_nodes.push_back(column);
        m_nodes.insert(m_nodes.end(), children.begin(), children.end());
    }
    return entry->second;
}

int Programs::choose(int column, std::span<const int> values, int inside, int outside)
{
    std::vector<int> children(m_sizes[column], outside);
    for (const int value : values)
        children[value] = inside;
    return test(column, children);
}

int Programs::then(int root, const std::function<int(int)> &next)
{
    if (root < 0)
        return next(root);
    const std::vector<int> order = reachableNodes(m_nodes, m_sizes, root);
    std::vector<int> copies;
    std::vector<int> children;
    for (const int node : order) {
        const int column = m_nodes[node];
        children.clear();
        for (int value = 0; value < m_sizes[column]; ++value) {
            const int child = m_nodes[node + 1 + value];
            children.push_back(child < 0 ? next(child)
                                         : copies[std::ranges::lower_bound(order, child) - order.begin()]);
        }
        copies.push_back(test(column, children));
    }
    return copies.back();
}

std::vector<int> Programs::resultsOf(int root) const
{
    if (root < 0)
        return {root};
    std::vector<int> results;
    for (const int node : reachableNodes(m_nodes, m_sizes, root)) {
        for (const int child : std::span(m_nodes).subspan(node + 1, m_sizes[m_nodes[node]])) {
            if (child < 0)
                results.push_back(child);
        }
    }
    std::ranges::sort(results);
    results.erase(std::unique(results.begin(), results.end()), results.end());
    return results;
}

} // namespace pathwise::tables
