#pragma once

#include "engine/random.h"
#include "engine/tables/constructions/shape.h"

namespace pathwise::tables {

struct StarterOptions {
    qint64 rowsToBeat = 0;
    qint64 work = 0;
    std::function<bool()> interrupted;
    std::function<Seeds(const Shape &)> solve; ///< Gives a small table for a shape with fewer values.
};

/// Searches for a table that is made of a few starter rows and all their images when the columns are rotated
/// and the values are permuted (after Meagher and Stevens; Chateauneuf, Colbourn and Kreher). The starters
/// need to hold only one tuple of each orbit, which is a far smaller search. Gives the smallest table found
/// below `rowsToBeat`, or nothing.
[[nodiscard]] Seeds developStarters(const Shape &shape, StarterOptions options, Random &random);

} // namespace pathwise::tables
