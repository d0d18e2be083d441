#include "app/editor/canvas/geometry.h"

#include <cmath>

namespace pathwise {
namespace {

QPointF mix(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

/// The curve's polar form, whose values at two parameters are the control points of the part between them.
QPointF blossom(const Curve &curve, double u, double v, double w)
{
    const QPointF a = mix(curve.start, curve.first, u);
    const QPointF b = mix(curve.first, curve.second, u);
    const QPointF c = mix(curve.second, curve.end, u);
    return mix(mix(a, b, v), mix(b, c, v), w);
}

/// Where the curve leaves the box, between a share that is inside it and one that is not.
double rimCrossing(const Curve &curve, const QRectF &box, double inside, double outside)
{
    if (box.isEmpty())
        return inside;
    for (int halving = 0; halving < 16; ++halving) {
        const double middle = (inside + outside) / 2;
        (distanceFromRim(box, curve.at(middle)) < 0 ? inside : outside) = middle;
    }
    return outside;
}

/// A point on the long axis of the box. Aiming there, not at the centre, spreads arrowheads along the rim.
QPointF onSpine(const QRectF &box, double fromCentre)
{
    const double reach = std::max(0.0, (box.width() - box.height()) / 2);
    return box.center() + QPointF(std::clamp(fromCentre, -reach, reach), 0);
}

QPointF rimToward(const QRectF &box, QPointF inside, QPointF direction)
{
    const Curve ray = Curve::line(inside, inside + direction * (box.width() + box.height()));
    return ray.at(rimCrossing(ray, box, 0, 1));
}

} // namespace

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPointF unitOf(QPointF vector)
{
    const double length = lengthOf(vector);
    return length < 1e-9 ? QPointF(1, 0) : vector / length;
}

QPointF leftOf(QPointF vector)
{
    return {vector.y(), -vector.x()};
}

QRectF boxAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF grown(const QRectF &box, double margin)
{
    return box.adjusted(-margin, -margin, margin, margin);
}

double distanceFromRim(const QRectF &box, QPointF point)
{
    const double x = std::abs(point.x() - box.center().x()) - box.width() / 2 + stateRadius;
    const double y = std::abs(point.y() - box.center().y()) - box.height() / 2 + stateRadius;
    return (x > 0 && y > 0 ? lengthOf({x, y}) : std::max(x, y)) - stateRadius;
}

QPointF outwardAt(const QRectF &box, QPointF point)
{
    const QRectF core = grown(box, -stateRadius);
    return unitOf(point
                  - QPointF(std::clamp(point.x(), core.left(), core.right()),
                            std::clamp(point.y(), core.top(), core.bottom())));
}

Curve Curve::line(QPointF start, QPointF end)
{
    return through(start, (start + end) / 2, end);
}

Curve Curve::through(QPointF start, QPointF middle, QPointF end)
{
    const QPointF control = 2 * middle - (start + end) / 2;
    return {start, mix(start, control, 2.0 / 3), mix(end, control, 2.0 / 3), end};
}

QPointF Curve::at(double share) const
{
    const double rest = 1 - share;
    return start * (rest * rest * rest) + first * (3 * rest * rest * share)
           + second * (3 * rest * share * share) + end * (share * share * share);
}

QPointF Curve::directionAt(double share) const
{
    return unitOf(at(share + 0.01) - at(share - 0.01));
}

Curve Curve::part(double from, double to) const
{
    return {at(from), blossom(*this, from, from, to), blossom(*this, from, to, to), at(to)};
}

Curve Curve::shortened(double length) const
{
    const double speed = std::max(3 * lengthOf(end - second), 2 * length);
    return part(0, 1 - length / speed);
}

QRectF Curve::bounds() const
{
    const auto [left, right] = std::minmax({start.x(), first.x(), second.x(), end.x()});
    const auto [top, bottom] = std::minmax({start.y(), first.y(), second.y(), end.y()});
    return grown(QRectF(QPointF(left, top), QPointF(right, bottom)), 1);
}

double Curve::distanceTo(QPointF point) const
{
    constexpr int pieces = 32;
    double nearest = lengthOf(point - start);
    QPointF from = start;
    for (int piece = 1; piece <= pieces; ++piece) {
        const QPointF to = at(double(piece) / pieces);
        const double squared = std::max(1e-9, QPointF::dotProduct(to - from, to - from));
        const double along = std::clamp(QPointF::dotProduct(point - from, to - from) / squared, 0.0, 1.0);
        nearest = std::min(nearest, lengthOf(point - mix(from, to, along)));
        from = to;
    }
    return nearest;
}

QPainterPath Curve::path() const
{
    QPainterPath path(start);
    path.cubicTo(first, second, end);
    return path;
}

Curve curveBetween(const QRectF &from, const QRectF &to, QPointF offset)
{
    const QPointF middle = (from.center() + to.center()) / 2 + offset;
    // The ends move aside with the middle, so that parallel transitions also begin and end apart.
    const QPointF aside = unitOf(offset) * std::min(9.0, lengthOf(offset) * 0.4);
    const auto anchor = [&](const QRectF &box) {
        return box.isEmpty() ? box.center() : onSpine(box, (middle.x() - box.center().x()) / 2) + aside;
    };
    const QPointF start = anchor(from);
    const QPointF end = anchor(to);
    const Curve whole = offset.isNull() ? Curve::line(start, end) : Curve::through(start, middle, end);
    const double leaves = rimCrossing(whole, from, 0, 1);
    const double arrives = rimCrossing(whole, to, 1, 0);
    return leaves < arrives ? whole.part(leaves, arrives) : whole;
}

Curve loopThrough(const QRectF &box, QPointF apex)
{
    constexpr double halfMouth = 9;
    const QPointF root = onSpine(box, apex.x() - box.center().x());
    const QPointF outward = unitOf(apex - root);
    const QPointF side = leftOf(outward);
    const QPointF start = rimToward(box, root + side * halfMouth, outward);
    const QPointF end = rimToward(box, root - side * halfMouth, outward);
    const double reach = std::max(20.0, QPointF::dotProduct(apex - (start + end) / 2, outward));
    const QPointF pull = outward * reach * 4 / 3;
    const QPointF flare = side * std::min(reach * 0.7, 48.0);
    return {start, start + pull + flare, end + pull - flare, end};
}

QPolygonF arrowhead(QPointF base, QPointF tip)
{
    const QPointF back = unitOf(base - tip) * arrowLength;
    return {tip, tip + back + leftOf(back) * 0.42, tip + back - leftOf(back) * 0.42};
}

} // namespace pathwise
