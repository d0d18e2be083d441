#pragma once

#include "model/model.h"

#include <QSet>

// Withouts and nesting, from picked values.
namespace pathwise {

/// The values by dimension, all in model order.
[[nodiscard]] QList<WithoutPart> partsOf(const Model &model, const QSet<ValueId> &values);
[[nodiscard]] QSet<ValueId> valuesOf(const QList<WithoutPart> &parts);
/// With the value if it was not there, and without it if it was.
[[nodiscard]] QSet<ValueId> toggled(QSet<ValueId> values, ValueId value);
/// An expression that is true where a row has one value of each part.
[[nodiscard]] QString conditionOf(const Model &model, const QList<WithoutPart> &parts);

/// Adds a without over the values, unless the model has just that one. Returns its id.
WithoutId forbidTogether(Model &model, const QSet<ValueId> &values);
/// Each part holds one value. Joins a without over the same two dimensions where that says no more.
void forbidPair(Model &model, const WithoutPart &first, const WithoutPart &second);
/// Takes just this pair out of the withouts over its two dimensions.
void allowPair(Model &model, const WithoutPart &first, const WithoutPart &second);

/// For each dimension, the index of the first that its condition names, or -1.
[[nodiscard]] QList<int> parentsOf(const Model &model);
/// The values that the dimension's condition was made from by conditionOf(). None for any other condition.
[[nodiscard]] QSet<ValueId> nestingValues(const Model &model, const Dimension &dimension);
/// Makes the dimension apply only with these values, or always when there are none.
void nestUnder(Model &model, DimensionId dimension, const QSet<ValueId> &values);
/// Moves a nested dimension under its parent, after those that are there already.
void moveUnderParent(Model &model, DimensionId dimension);

} // namespace pathwise
