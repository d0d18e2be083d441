#include "engine/drawing/graph_source.h"

#include "model/formats/machines/dot_text.h"

#include <QStringList>

namespace pathwise {
namespace {

constexpr double pointsPerInch = 72;
constexpr int longestTooltip = 1000;

/// Ranked layout gives every label a place of its own, at a cost that grows steeply with the graph.
enum class Method { Ranked, RankedWithLooseLabels, Forces };

Method methodFor(const Graph &graph)
{
    const auto states = std::ranges::count_if(
        graph.nodes, [](const GraphNode &node) { return node.shape != GraphNode::Shape::Dot; });
    if (graph.kind == Graph::Kind::Tree || (states <= 50 && graph.edges.size() <= 120))
        return Method::Ranked;
    return states <= 100 && graph.edges.size() <= 300 ? Method::RankedWithLooseLabels : Method::Forces;
}

QString colour(Rgb rgb)
{
    return QStringLiteral("\"#%1\"").arg(rgb & 0xffffff, 6, 16, QChar(u'0'));
}

/// Graphviz sets a label right against its edge, so each line gets a margin of spaces.
QString withMargins(QString label)
{
    return "  " + label.replace("\n", "  \n  ") + "  ";
}

/// The labels of these edges, one below the other and each in its own colour.
QString stackedLabel(const Graph &graph, const QList<int> &edges)
{
    QString rows;
    for (const int index : edges) {
        const GraphEdge &edge = graph.edges[index];
        // An HTML label takes the same escapes as a quoted one, but for quotes and line breaks.
        QStringList lines;
        for (const QString &line : withMargins(edge.label).split(u'\n'))
            lines << dotLabel(line)
                         .sliced(1)
                         .chopped(1)
                         .replace("\\\"", "&quot;")
                         .replace(u'<', "&lt;")
                         .replace(u'>', "&gt;");
        rows += "<tr><td><font color=" + colour(edge.look.text) + u'>' + lines.join("<br/>")
                + "</font></td></tr>";
    }
    return QStringLiteral(R"(<<table border="0" cellspacing="0" cellpadding="%1">)").arg(stackedLabelGap / 2)
           + rows + "</table>>";
}

class SourceWriter {
public:
    SourceWriter(const Graph &graph, SourceUse use)
        : m_graph(graph), m_painted(use == SourceUse::Picture), m_method(methodFor(graph))
    {
    }

    QByteArray write()
    {
        m_text = "digraph \"\" {\n";
        writeDefaults();
        QList<QStringList> members(m_graph.clusters.size());
        for (int index = 0; index < m_graph.nodes.size(); ++index) {
            const GraphNode &node = m_graph.nodes[index];
            statement(nodeName(index), nodeAttributes(node));
            if (node.cluster >= 0)
                members[node.cluster].append(nodeName(index));
        }
        for (int index = 0; index < members.size() && m_method != Method::Forces; ++index)
            writeCluster(index, members[index]);
        const QHash<int, QList<int>> stacks = stackedLoops(m_graph);
        for (int index = 0; index < m_graph.edges.size(); ++index) {
            GraphEdge edge = m_graph.edges[index];
            QStringList attributes{QStringLiteral("id=e%1").arg(index)};
            if (const QList<int> stack = stacks.value(edge.from); edge.from == edge.to && !stack.isEmpty()) {
                edge.label.clear();
                if (index == stack.last())
                    attributes << "label=" + stackedLabel(m_graph, stack);
            }
            statement(nodeName(edge.from) + " -> " + nodeName(edge.to), attributes + edgeAttributes(edge));
        }
        return (m_text + "}\n").toUtf8();
    }

private:
    static QString nodeName(int index) { return u'n' + QString::number(index); }

    void statement(const QString &subject, const QStringList &attributes)
    {
        m_text += "  " + subject + " [" + attributes.join(", ") + "];\n";
    }

    void writeDefaults()
    {
        const bool tree = m_graph.kind == Graph::Kind::Tree;
        const QString font = "fontname=\"sans-serif\"";
        QStringList settings{font, "fontsize=12", "fontcolor=\"#5b6677\"", "pad=0.2"};
        if (m_method == Method::Forces) {
            settings << "layout=sfdp, K=1.2, overlap=prism, sep=\"+24\", outputorder=edgesfirst";
        } else {
            settings << (m_graph.direction == Graph::Direction::Right ? "rankdir=LR" : "rankdir=TB");
            settings << (tree ? "nodesep=0.2, ranksep=0.4, ordering=out"
                         : m_method == Method::Ranked
                             ? "nodesep=0.35, ranksep=0.35"
                             : "nodesep=0.6, ranksep=0.8, nslimit=4, nslimit1=4, mclimit=0.5");
        }
        if (m_painted && !m_graph.caption.isEmpty())
            settings << "label=" + dotLabel(u'\n' + m_graph.caption);
        statement("graph", settings);
        statement("node", {font, QStringLiteral("fontsize=%1").arg(nodeFontSize), "shape=box",
                           tree ? "height=0.36, margin=\"0.14,0.04\"" : "margin=\"0.18,0.08\""});
        statement("edge", {font, QStringLiteral("fontsize=%1").arg(edgeFontSize), "arrowsize=0.75"});
    }

    void writeCluster(int index, const QStringList &members)
    {
        m_text += QStringLiteral("  subgraph cluster%1 {\n  ").arg(index);
        statement("graph", {"label=" + dotLabel(m_graph.clusters[index]), "labeljust=l, margin=14",
                            R"(style="rounded,filled", color="#d5dae2", fillcolor="#fbfcfd")"});
        m_text += "    " + members.join("; ") + "\n  }\n";
    }

    static QStringList paint(const Look &look, const QString &tooltip)
    {
        QStringList attributes{"color=" + colour(look.line), "fontcolor=" + colour(look.text),
                               "penwidth=" + QString::number(look.width, 'f', 1)};
        if (!tooltip.isEmpty())
            attributes << "tooltip=" + dotLabel(tooltip.left(longestTooltip));
        return attributes;
    }

    [[nodiscard]] QStringList nodeAttributes(const GraphNode &node) const
    {
        QStringList attributes{"label=" + dotLabel(node.label)};
        if (node.shape == GraphNode::Shape::DoubleBox)
            attributes << "peripheries=2";
        else if (node.shape == GraphNode::Shape::Dot)
            attributes << "shape=circle, fixedsize=true, width=0.14, height=0.14";
        else if (node.shape == GraphNode::Shape::Text)
            attributes << "peripheries=0, width=0, margin=0.04";
        if (node.size.isValid()) {
            attributes << QStringLiteral("fixedsize=true, width=%1, height=%2")
                              .arg(node.size.width() / pointsPerInch, 0, 'f', 4)
                              .arg(node.size.height() / pointsPerInch, 0, 'f', 4);
        }
        if (m_painted && node.shape != GraphNode::Shape::Text) {
            attributes << (node.look.dashed ? "style=\"rounded,filled,dashed\"" : "style=\"rounded,filled\"")
                       << "fillcolor=" + colour(node.look.fill) << paint(node.look, node.tooltip);
        }
        return attributes;
    }

    [[nodiscard]] QStringList edgeAttributes(const GraphEdge &edge) const
    {
        QStringList attributes;
        if (!edge.label.isEmpty()) {
            attributes << (m_method == Method::RankedWithLooseLabels ? "xlabel=" : "label=")
                              + dotLabel(withMargins(edge.label));
        }
        if (edge.link)
            attributes << "dir=none";
        if (m_graph.kind == Graph::Kind::Tree)
            attributes << (m_graph.direction == Graph::Direction::Right ? "headport=w" : "headport=n");
        if (m_painted)
            attributes << paint(edge.look, edge.tooltip);
        if (m_painted && edge.look.dashed)
            attributes << "style=dashed";
        return attributes;
    }

    const Graph &m_graph;
    bool m_painted;
    Method m_method;
    QString m_text;
};

} // namespace

QHash<int, QList<int>> stackedLoops(const Graph &graph)
{
    QHash<int, QList<int>> loops;
    for (int index = 0; index < graph.edges.size(); ++index) {
        if (graph.edges[index].from == graph.edges[index].to)
            loops[graph.edges[index].from].append(index);
    }
    loops.removeIf([](const auto &entry) { return entry.value().size() < 2; });
    return loops;
}

QByteArray graphSource(const Graph &graph, SourceUse use)
{
    return SourceWriter(graph, use).write();
}

} // namespace pathwise
