#pragma once

#include "engine/runner/monkey.h"

namespace pathwise {

/// The constructors and methods, with the number of sequences to expect.
[[nodiscard]] QString inspectionText(const Exploration &exploration);
/// The last finished depth: its counts, and each way of going wrong that is new at it.
[[nodiscard]] QString cycleText(const Exploration &exploration);
[[nodiscard]] QString explorationSummary(const Exploration &exploration);
[[nodiscard]] QByteArray explorationJson(const Exploration &exploration);

[[nodiscard]] QString monkeyText(const MonkeyReport &report);
[[nodiscard]] QByteArray monkeyJson(const MonkeyReport &report);

} // namespace pathwise
