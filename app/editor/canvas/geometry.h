#pragma once

#include <QPainterPath>
#include <QRectF>

namespace pathwise {

inline constexpr double stateRadius = 10;
inline constexpr double arrowLength = 10;

[[nodiscard]] double lengthOf(QPointF vector);
/// Of length 1. A null vector points right.
[[nodiscard]] QPointF unitOf(QPointF vector);
/// A quarter turn to the left of the vector, as seen on screen.
[[nodiscard]] QPointF leftOf(QPointF vector);
[[nodiscard]] QRectF boxAround(QPointF centre, QSizeF size);
[[nodiscard]] QRectF grown(const QRectF &box, double margin);
/// From the rounded outline of a state. Negative inside it.
[[nodiscard]] double distanceFromRim(const QRectF &box, QPointF point);

/// The direction that leads straight away from the outline, at a point near it.
[[nodiscard]] QPointF outwardAt(const QRectF &box, QPointF point);

/// One cubic Bézier segment.
struct Curve {
    QPointF start;
    QPointF first;
    QPointF second;
    QPointF end;

    [[nodiscard]] static Curve line(QPointF start, QPointF end);
    /// The parabola that is at `middle` halfway.
    [[nodiscard]] static Curve through(QPointF start, QPointF middle, QPointF end);

    [[nodiscard]] QPointF at(double share) const;
    [[nodiscard]] QPointF directionAt(double share) const;
    [[nodiscard]] Curve part(double from, double to) const;
    /// Without the last `length` of it, which leaves room for an arrowhead.
    [[nodiscard]] Curve shortened(double length) const;
    /// Holds the whole curve, and is never empty.
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] double distanceTo(QPointF point) const;
    [[nodiscard]] QPainterPath path() const;
};

/// From rim to rim, passing `offset` away from the point midway between the boxes. A box may have no size.
[[nodiscard]] Curve curveBetween(const QRectF &from, const QRectF &to, QPointF offset = {});
/// From the box's rim back to it, reaching out to `apex`.
[[nodiscard]] Curve loopThrough(const QRectF &box, QPointF apex);
/// The triangle of an arrowhead whose shaft ends at `base`.
[[nodiscard]] QPolygonF arrowhead(QPointF base, QPointF tip);

} // namespace pathwise
