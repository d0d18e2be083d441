#pragma once

#include "engine/drawing/graph.h"

namespace pathwise {

enum class SourceUse {
    Geometry, ///< Without looks and captions, which must not move anything.
    Picture
};

/// The graph in the DOT language, with the layout engine and settings that suit its size. Node `i` is named
/// `n<i>`, edge `i` has the id `e<i>` and frame `i` is `cluster<i>`.
[[nodiscard]] QByteArray graphSource(const Graph &graph, SourceUse use);

} // namespace pathwise
