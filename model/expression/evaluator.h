#pragma once

#include "model/expression/node.h"

#include <span>

// Runs bound trees. `row` has a value index for each dimension; a negative one does not apply.
namespace pathwise {

[[nodiscard]] Scalar evaluate(const Node &node, std::span<const Scalar> variables,
                              std::span<const int> row = {});

/// Runs an action. Gives the fault that stopped it, if one did.
[[nodiscard]] std::optional<Scalar> execute(const Node &action, std::span<Scalar> variables,
                                            std::span<const int> row = {});

/// A comparison with a dimension that does not apply is Unknown, and `and`, `or`, `not`, `=>` and `<=>`
/// follow Kleene's logic; a Choice on an Unknown is Unknown. A row breaks a rule only when the rule is
/// False, while a nesting condition or guard holds only when it is True.
enum class Truth { False, True, Unknown };

/// For rules. A comparison whose arithmetic faults, as by dividing by zero, is False.
[[nodiscard]] Truth truthOf(const Node &node, std::span<const int> row);

} // namespace pathwise
