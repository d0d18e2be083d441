#pragma once

#include "model/formats/tables/model_builder.h"
#include "model/formats/tables/pict_format.h"

namespace pathwise {

/// Reads all of `text`, which begins at `start`. Throws PictConstraintError.
void readPictConstraints(ModelBuilder &builder, QStringView text, Place start, const PictOptions &options);

} // namespace pathwise
