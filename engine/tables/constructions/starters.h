#pragma once

#include "engine/random.h"
#include "engine/tables/constructions/shape.h"

namespace pathwise::tables {

/// Searches for a table that is made of a few starter rows and all their images when the columns are rotated
/// and the values are shifted (after Meagher and Stevens). The starters need to hold only one tuple of each
/// orbit, which is a far smaller search. Gives the smallest one found below `rowsToBeat`, or nothing.
[[nodiscard]] Seeds developStarters(const Shape &shape, qint64 rowsToBeat, qint64 work, Random &random,
                                    const std::function<bool()> &interrupted);

} // namespace pathwise::tables
