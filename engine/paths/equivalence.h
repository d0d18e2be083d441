#pragma once

#include "engine/paths/suite.h"

namespace pathwise {

/// `path` with the model's declared equivalences applied from left to right. A step that stays keeps its
/// argument. Nothing if none applies, or if the model does not allow the path or its twin.
[[nodiscard]] std::optional<Path> reducedTwin(const Model &model, const Path &path);

} // namespace pathwise
