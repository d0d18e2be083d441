#pragma once

#include "model/formats/tables/model_builder.h"

namespace pathwise {

/// The without that says the same as a constraint, or no parts if there is none as plain. "A = a implies
/// B = b" has none unless B has just two values: a list of all other values would read badly, and would go
/// stale when B gains one. Nor has a constraint with a misspelt name, which stays a rule to be reported.
[[nodiscard]] QList<WithoutPart> forbiddenValues(const ModelBuilder &builder, const Node &constraint);

} // namespace pathwise
