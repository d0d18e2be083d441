#pragma once

#include "engine/random.h"
#include "engine/tables/constructions/shape.h"

namespace pathwise::tables {

/// A way to construct a table. Makes nothing when it fails.
using Recipe = std::function<Seeds()>;

struct RecipeOptions {
    qint64 mostRows = 0;
    qint64 work = 0;       ///< For each recipe that has to search.
    double leastShare = 0; ///< Of all values, that a recipe must serve to be worth a try.
    quint64 seed = 0;
    std::function<Seeds(const Shape &)> solve; ///< Gives a small table for a narrower shape.
};

/// The constructions that may suit the shape, the most promising first.
[[nodiscard]] std::vector<Recipe> recipesFor(const Shape &shape, const RecipeOptions &options);

/// The fewest rows that cover all pairs of so many columns of two values (Kleitman and Spencer; Katona).
[[nodiscard]] int binaryPairRows(int width);

} // namespace pathwise::tables
