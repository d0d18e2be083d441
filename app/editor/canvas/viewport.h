#pragma once

#include <QTransform>
#include <QWidget>

class QToolButton;

namespace pathwise {

/// The least zoom at which names and labels are read with ease.
inline constexpr double readableZoom = 0.62;

/// A window on an endless drawing. The wheel zooms at the pointer; the middle button, a touchpad or a drag
/// with Space held pans. Zoom buttons float in its corner.
class Viewport : public QWidget {
    Q_OBJECT

public:
    struct Camera {
        QPointF corner; ///< The point of the drawing at the top left.
        double zoom = 1;
        bool fitted = true; ///< Not moved since fit(), so that it fits again when the room changes.
    };

    explicit Viewport(QWidget *parent = nullptr);

    [[nodiscard]] virtual QRectF contentBounds() const = 0;

    [[nodiscard]] const Camera &camera() const { return m_camera; }
    void setCamera(const Camera &camera);
    [[nodiscard]] double zoom() const { return m_camera.zoom; }
    [[nodiscard]] QPointF toDrawing(QPointF point) const { return m_camera.corner + point / zoom(); }
    [[nodiscard]] QPointF toWidget(QPointF point) const { return (point - m_camera.corner) * zoom(); }
    [[nodiscard]] QRectF visibleArea() const { return {m_camera.corner, QSizeF(size()) / zoom()}; }

    /// Keeps the point of the drawing that is under `anchor` there.
    void zoomTo(double zoom, QPointF anchor);
    void zoomTo(double zoom) { zoomTo(zoom, QRectF(rect()).center()); }
    void zoomIn() { zoomTo(zoom() * 1.25); }
    void zoomOut() { zoomTo(zoom() / 1.25); }
    [[nodiscard]] double zoomToFit(const QRectF &area) const;
    void fit();
    /// The view that a drawing opens with, and keeps through changes of room until it is moved.
    virtual void showHome() { fit(); }
    void panBy(QPointF pixels);
    void centreOn(QPointF point);
    /// Pans as little as shows the area, and zooms out only if it cannot be shown otherwise.
    void bringIntoView(const QRectF &area);
    /// Leaves the view where it is when the room next changes.
    void holdStill() { m_camera.fitted = false; }

signals:
    void cameraChanged();

protected:
    [[nodiscard]] QTransform transform() const;
    /// The tool tip for a point of the drawing, as plain text.
    [[nodiscard]] virtual QString toolTipAt(QPointF point) const = 0;
    void setControlsVisible(bool visible) { m_controls->setVisible(visible); }
    void beginPan(QPointF pointer);
    [[nodiscard]] bool isSpaceHeld() const { return m_spaceHeld; }

    bool event(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] bool pan(QEvent *event);

    Camera m_camera;
    std::optional<QPointF> m_panningFrom;
    bool m_spaceHeld = false;
    QWidget *m_controls;
    QToolButton *m_percent;
};

/// Null for any other key than an arrow.
[[nodiscard]] QPointF arrowDirection(int key);

/// A rounded plate for controls that float over a drawing.
class FloatingPlate : public QWidget {
public:
    explicit FloatingPlate(QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace pathwise
