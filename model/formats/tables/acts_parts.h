#pragma once

#include "model/formats/tables/model_builder.h"

// What ACTS's text and XML have in common.
namespace pathwise {

/// ACTS tells names by their letter case. The model does so only where it has to. Call this once all
/// dimensions are there.
void keepCaseWhereItMatters(ModelBuilder &builder);

/// A relation over all dimensions is the strength of the table.
void addActsRelation(ModelBuilder &builder, const QString &name, const QStringList &dimensions, int strength,
                     Place place);

/// Reads all of `text`, which begins at `start` and has a constraint on each line. Throws Error.
void readActsConstraints(ModelBuilder &builder, QStringView text, Place start);

} // namespace pathwise
