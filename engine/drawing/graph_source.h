#pragma once

#include "engine/drawing/graph.h"

#include <QHash>

namespace pathwise {

enum class SourceUse {
    Geometry, ///< Without looks and captions, which must not move anything.
    Picture
};

/// By node, the edges of each that has several loops. Graphviz would draw each loop through the labels of
/// those inside it, so the outermost and last carries all of their labels, one below the other.
[[nodiscard]] QHash<int, QList<int>> stackedLoops(const Graph &graph);
inline constexpr int stackedLabelGap = 6;

/// The graph in the DOT language, with the layout engine and settings that suit its size. Node `i` is named
/// `n<i>`, edge `i` has the id `e<i>` and frame `i` is `cluster<i>`.
[[nodiscard]] QByteArray graphSource(const Graph &graph, SourceUse use);

} // namespace pathwise
