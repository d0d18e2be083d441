#pragma once

#include "model/formats/imported.h"

// State diagrams as text for documents and wikis. Both languages have the same shape.
namespace pathwise {

[[nodiscard]] Written writeMermaid(const Model &model);
[[nodiscard]] Written writePlantUml(const Model &model);

} // namespace pathwise
