#pragma once

#include <QList>
#include <QSizeF>
#include <QString>

namespace pathwise {

/// 0xRRGGBB, as QColor::fromRgb() takes it.
using Rgb = quint32;

/// How a node or edge is painted on a light page.
struct Look {
    Rgb line = 0x5b6677;
    Rgb fill = 0xf3f6fb; ///< Nodes only.
    Rgb text = 0x1f2733;
    double width = 1.2;
    bool dashed = false;

    bool operator==(const Look &) const = default;
};

/// Lengths are in points, which the editor takes as pixels. Labels are plain text and may hold line breaks.
inline constexpr int nodeFontSize = 13;
inline constexpr int edgeFontSize = 11;

struct GraphNode {
    enum class Shape {
        Box,       ///< With round corners.
        DoubleBox, ///< A final state.
        Dot,       ///< Where the arrow into a start state begins.
        Text       ///< No outline: what a folded branch leaves out.
    };

    int element = 0; ///< The StateId that it shows, or 0.
    QString label;
    QString tooltip;
    Shape shape = Shape::Box;
    QSizeF size;      ///< When valid, kept exactly. Otherwise the node fits its label.
    int cluster = -1; ///< An index into Graph::clusters.
    Look look;

    bool operator==(const GraphNode &) const = default;
};

struct GraphEdge {
    int element = 0; ///< The TransitionId that it shows, or 0.
    int from = 0;    ///< An index into Graph::nodes.
    int to = 0;
    QString label;
    QString tooltip;
    bool link = false; ///< Joins shared states: it has no arrowhead.
    Look look;

    bool operator==(const GraphEdge &) const = default;
};

/// A picture before its layout. Equal graphs have equal layouts, and a Look never changes one.
struct Graph {
    enum class Kind { Machine, Tree };
    enum class Direction { Down, Right };

    Kind kind = Kind::Machine;
    Direction direction = Direction::Down;
    QString caption; ///< Written under an exported picture.
    QList<GraphNode> nodes;
    QList<GraphEdge> edges;
    QStringList clusters; ///< The titles of frames around groups of nodes, one for each machine.

    bool operator==(const Graph &) const = default;
};

} // namespace pathwise
