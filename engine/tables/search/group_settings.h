#pragma once

#include "engine/tables/search/cover.h"

// Two kinds of table in which a group has only a few settings, chosen beforehand. Whatever the rules make
// impossible with those settings is covered afterwards, by further rows.
namespace pathwise::tables {

/// For a model with costly groups.
[[nodiscard]] std::optional<Covered> coverWithFewSettings(const CompiledModel &compiled, int strength,
                                                          const CoverOptions &options);

/// PICT's way: each group gets a table of its own, whose rows are combined as if they were values.
[[nodiscard]] std::optional<Covered> coverCrossingGroups(const CompiledModel &compiled, int strength,
                                                         const CoverOptions &options);

/// A model whose required sets are those that crossing the groups is sure to cover, at strength 1.
[[nodiscard]] Model crossedRequirements(Model model, int strength);

} // namespace pathwise::tables
