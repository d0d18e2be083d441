#pragma once

#include "model/formats/imported.h"

namespace pathwise::test {

/// Such as "A: a|alias(2) ~bad; B@1: b".
[[nodiscard]] QString dimensionsText(const Model &model);
/// Every valid row, as in "a1 b1; a2 b1". The model's errors instead, if it has any.
[[nodiscard]] QString validRowsText(const Model &model);
/// The stored tests in the same form, with `*` for an open cell.
[[nodiscard]] QString storedTestsText(const Model &model);
/// Each as `line:column: message`.
[[nodiscard]] QStringList warningsOf(const Imported &imported);

} // namespace pathwise::test
