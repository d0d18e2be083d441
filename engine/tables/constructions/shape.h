#pragma once

#include "engine/tables/constraints/programs.h"

namespace pathwise::tables {

/// Columns without constraints, of which every `strength` are to be covered.
struct Shape {
    std::vector<int> sizes; ///< Descending, and more than `strength` of them.
    int strength = 2;

    [[nodiscard]] int width() const { return int(sizes.size()); }
};

/// Rows for a Shape. They may be too short, hold values beyond a column's size or leave some tuples
/// uncovered: such cells are open, and the grower does the rest.
using Seeds = std::vector<Cells>;

} // namespace pathwise::tables
