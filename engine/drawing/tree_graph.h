#pragma once

#include "engine/drawing/graph.h"
#include "engine/paths/tree.h"

#include <QSet>

namespace pathwise {

struct TreeGraph {
    Graph graph;
    /// For each node of the graph, its index in the tree. The note on a closed branch has the branch's.
    QList<int> treeNodes;
};

/// The tree from left to right, without what lies below the `closed` nodes. A node that the cap on nodes
/// has folded is dashed and ends in an ellipsis; a dead end has a double outline.
[[nodiscard]] TreeGraph treeGraph(const Model &model, const TransitionTree &tree,
                                  const QSet<int> &closed = {});

} // namespace pathwise
