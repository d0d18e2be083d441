#pragma once

#include <functional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace pathwise::tables {

/// A value index for each column.
using Cells = std::vector<int>;

// A branching program is named by an int. A negative one is a result. Any other is the offset of a node in
// a flat array: the column that it tests, then for each value of that column the program to go on with.
inline constexpr int reject = -1;
inline constexpr int accept = -2;

/// Builds branching programs, and stores equal nodes once. A node comes after its children.
class Programs {
public:
    explicit Programs(std::vector<int> sizes) : m_sizes(std::move(sizes)) {}

    /// Throws Error when there are too many nodes.
    [[nodiscard]] int test(int column, std::span<const int> children);
    /// Goes on with `inside` for the values listed and with `outside` for all others.
    [[nodiscard]] int choose(int column, std::span<const int> values, int inside, int outside);
    /// The program that runs `root` and goes on with `next` of its result.
    [[nodiscard]] int then(int root, const std::function<int(int result)> &next);
    /// Ascending.
    [[nodiscard]] std::vector<int> resultsOf(int root) const;

    [[nodiscard]] const std::vector<int> &sizes() const { return m_sizes; }
    [[nodiscard]] const std::vector<int> &nodes() const { return m_nodes; }

private:
    std::vector<int> m_sizes;
    std::vector<int> m_nodes;
    std::unordered_map<std::u32string, int> m_known;
};

/// The nodes that a program can reach, children first.
[[nodiscard]] std::vector<int> reachableNodes(const std::vector<int> &nodes, const std::vector<int> &sizes,
                                              int root);

/// Throws the Error for rules that are beyond the limits.
[[noreturn]] void refuseIntricateRules();

} // namespace pathwise::tables
