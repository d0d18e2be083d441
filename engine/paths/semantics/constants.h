#pragma once

#include "engine/paths/semantics/program.h"

namespace pathwise::paths {

/// Calls `visit` with the slot and the new value of each assignment in an action, in order.
void forEachAssignment(const Node &action, const std::function<void(int, const Node &)> &visit);
[[nodiscard]] std::vector<int> slotsRead(const Node &expression);

/// What can be told without a walk about variables that are only ever given constants.
class Constants {
public:
    explicit Constants(const Program &program);

    /// Every value that the expression can have, faults aside; nothing if that is not known.
    [[nodiscard]] std::optional<QList<Scalar>> valuesOf(const Node &expression) const;
    [[nodiscard]] bool neverHolds(const Script *guard) const;

private:
    std::vector<std::optional<QList<Scalar>>> m_values;
};

} // namespace pathwise::paths
