#pragma once

#include <vector>

namespace pathwise::paths {

/// What a suite must cover. A goal is met by taking any one of its arcs.
struct Goals {
    explicit Goals(std::size_t arcCount) : ofArc(arcCount, -1) {}

    void add(std::vector<int> alternatives)
    {
        for (const int arc : alternatives)
            ofArc[arc] = count();
        arcs.push_back(std::move(alternatives));
    }
    [[nodiscard]] int count() const { return int(arcs.size()); }

    std::vector<int> ofArc; ///< -1 for an arc that meets none.
    std::vector<std::vector<int>> arcs;
};

} // namespace pathwise::paths
