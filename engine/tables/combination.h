#pragma once

#include "model/model.h"

#include <compare>

namespace pathwise {

/// One value of one dimension, both by their place in the model.
struct Choice {
    int dimension = 0;
    int value = 0;

    auto operator<=>(const Choice &) const = default;
};

/// Values of different dimensions, in model order.
using Combination = QList<Choice>;

/// Such as "Browser = Safari, System = Linux".
[[nodiscard]] QString combinationText(const Model &model, const Combination &combination);

} // namespace pathwise
