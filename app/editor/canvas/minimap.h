#pragma once

#include "app/editor/canvas/viewport.h"

#include <QPixmap>

namespace pathwise {

class Canvas;

/// The whole drawing in a corner of the canvas, while not all of it is in view. A click or drag goes there.
class Minimap : public FloatingPlate {
    Q_OBJECT

public:
    explicit Minimap(Canvas &canvas);

    void setWanted(bool wanted);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void follow();
    void sketch();

    Canvas &m_canvas;
    bool m_wanted = true;
    bool m_held = false;
    QPixmap m_sketch; ///< Null when the drawing has changed.
    QTransform m_toMap;
};

} // namespace pathwise
