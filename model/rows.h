#pragma once

#include "model/model.h"

#include <QHash>

namespace pathwise {

/// Converts between stored tests, which hold value ids, and rows, which hold positions.
class RowConverter {
public:
    explicit RowConverter(const Model &model);

    /// A dimension that has none of the values is open. Deleted values are passed over.
    [[nodiscard]] Row toRow(const QList<ValueId> &values) const;
    [[nodiscard]] QList<ValueId> toValues(const Row &row) const;
    [[nodiscard]] bool hasDeletedValue(const QList<ValueId> &values) const;

private:
    QList<Dimension> m_dimensions;
    QHash<ValueId, std::pair<int, int>> m_places;
};

} // namespace pathwise
