#pragma once

#include "model/model.h"

namespace pathwise::tables {

/// Leaves the first `fixedCount` rows in place. Of the others, those with the same settings of the costly
/// groups come together, and each next row is the one that adds most values, then most pairs, and so on.
void orderRows(QList<Row> &rows, int fixedCount, const Model &model, int strength, Effort effort);

} // namespace pathwise::tables
