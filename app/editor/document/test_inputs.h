#pragma once

#include "model/model.h"

namespace pathwise {

/// Whether two models agree in all that a table is made from, apart from its stored tests.
[[nodiscard]] bool sameCombinations(const Model &a, const Model &b);
/// The same for paths.
[[nodiscard]] bool sameBehaviour(const Model &a, const Model &b);

} // namespace pathwise
