#pragma once

#include "model/formats/tables/flat_model.h"

#include <functional>
#include <span>

namespace pathwise {

inline constexpr qint64 maximumListedCases = 200'000;

/// Turns bound rules into conditions over a flat model's dimensions, with every `not` pushed to the leaves.
class ConditionMaker {
public:
    ConditionMaker(const Model &model, const QList<Dimension> &flat, const Dialect &dialect)
        : m_model(model), m_flat(flat), m_dialect(dialect)
    {
    }

    /// The rows where `node` has this truth, and with `orUnknown` also those where it has none because a
    /// dimension does not apply. Throws Error once a maker has spent maximumListedCases.
    [[nodiscard]] Condition where(const Node &node, bool truth, bool orUnknown);
    [[nodiscard]] Condition among(int dimension, const QList<int> &values) const;

    /// Without needless levels and constants.
    [[nodiscard]] static Condition junction(bool all, std::vector<Condition> parts);

private:
    [[nodiscard]] Condition comparison(const Node &node, bool truth, bool orUnknown);
    [[nodiscard]] Condition cases(std::span<const int> dimensions, const std::function<bool()> &holds);
    void spend();

    const Model &m_model;
    const QList<Dimension> &m_flat;
    const Dialect &m_dialect;
    Row m_row;
    qint64 m_spent = 0;
};

} // namespace pathwise
