#pragma once

#include "app/editor/canvas/viewport.h"
#include "engine/drawing/layout.h"

#include <QPainterPath>
#include <QSet>

namespace pathwise {

/// A graph as Graphviz laid it out, to be zoomed, dragged and clicked.
class GraphView : public Viewport {
    Q_OBJECT

public:
    enum class Handle { None, Fold, Unfold };

    explicit GraphView(const QString &name, QWidget *parent = nullptr);

    [[nodiscard]] const Graph &graph() const { return m_graph; }
    [[nodiscard]] const Layout &placed() const { return m_layout; }
    [[nodiscard]] QRectF contentBounds() const override { return {{}, m_layout.size}; }

    /// Of a tree too large to read whole, the root and what is near.
    void showHome() override;

    /// Leaves the camera where it is.
    void setGraph(const Graph &graph, const Layout &layout);
    /// For each node, the button at its right.
    void setHandles(const QList<Handle> &handles);
    [[nodiscard]] QPointF handleCentre(int node) const;
    /// Lights these nodes and the edges between them.
    void setLit(const QSet<int> &nodes);

signals:
    void nodeClicked(int node);
    void edgeClicked(int edge);
    void handleClicked(int node);
    /// An arrow key or Enter.
    void keyPressed(int key);

protected:
    [[nodiscard]] QString toolTipAt(QPointF point) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Stroke {
        QPainterPath path;
        QRectF bounds;
    };

    [[nodiscard]] int handleAt(QPointF point) const;
    [[nodiscard]] int nodeAt(QPointF point) const;
    [[nodiscard]] int edgeAt(QPointF point) const;
    [[nodiscard]] QPen penOf(const Look &look, bool lit, bool crowded) const;
    void paintEdges(QPainter &painter, const QRectF &area) const;
    void paintNode(QPainter &painter, int index) const;

    Graph m_graph;
    Layout m_layout;
    QList<Stroke> m_strokes;
    QList<Handle> m_handles;
    QSet<int> m_lit;
    std::optional<QPointF> m_pressedAt;
};

} // namespace pathwise
