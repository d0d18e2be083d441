#include "model/rows.h"

namespace pathwise {

RowConverter::RowConverter(const Model &model) : m_dimensions(model.dimensions)
{
    for (int dimension = 0; dimension < model.dimensions.size(); ++dimension) {
        const QList<Value> &values = model.dimensions[dimension].values;
        for (int value = 0; value < values.size(); ++value)
            m_places.insert(values[value].id, {dimension, value});
    }
}

Row RowConverter::toRow(const QList<ValueId> &values) const
{
    Row row(m_dimensions.size(), openCell);
    for (const ValueId id : values) {
        if (const auto place = m_places.find(id); place != m_places.end())
            row[place->first] = place->second;
    }
    return row;
}

QList<ValueId> RowConverter::toValues(const Row &row) const
{
    QList<ValueId> values;
    values.reserve(row.size());
    for (int dimension = 0; dimension < row.size(); ++dimension) {
        if (row[dimension] >= 0)
            values << m_dimensions[dimension].values[row[dimension]].id;
    }
    return values;
}

bool RowConverter::hasDeletedValue(const QList<ValueId> &values) const
{
    return !std::ranges::all_of(values, [&](ValueId id) { return m_places.contains(id); });
}

} // namespace pathwise
