#include "app/editor/canvas/label_placement.h"

#include "app/editor/canvas/box_grid.h"

// Greedy placement from a few candidates a label, then a second pass in which each label may move again now
// that it knows all of its neighbours.
namespace pathwise {
namespace {

/// Past this many transitions a label keeps clear of states and labels only, so that a drag stays quick.
constexpr int mostTransitionsWithCare = 200;

class LabelPlacer {
public:
    explicit LabelPlacer(Diagram &diagram)
        : m_shapes(diagram.transitions), m_careful(m_shapes.size() <= mostTransitionsWithCare)
    {
        for (const StateShape &state : std::as_const(diagram.states)) {
            m_solids.add(grown(state.box, 3), -1);
            if (state.entry)
                m_solids.add(grown(state.entry->bounds(), 4), -1);
        }
        for (int index = 0; m_careful && index < m_shapes.size(); ++index)
            addLine(index);
    }

    void run()
    {
        for (int pass = 0; pass < (m_careful ? 2 : 1); ++pass) {
            for (int index = 0; index < m_shapes.size(); ++index) {
                const QRectF place = bestPlace(index);
                if (pass == 0 || place != m_shapes[index].label) {
                    m_shapes[index].label = place;
                    m_solids.add(place, index);
                }
            }
        }
    }

private:
    void addLine(int index)
    {
        const Curve &curve = m_shapes.at(index).curve;
        const double length = lengthOf(curve.at(0.5) - curve.start) + lengthOf(curve.end - curve.at(0.5));
        const int samples = int(std::clamp(length / 12, 4.0, 80.0));
        for (int sample = 0; sample < samples; ++sample)
            m_lines.add(boxAround(curve.at(double(sample) / samples), {6, 6}), index);
        m_solids.add(boxAround(curve.end - curve.directionAt(1) * arrowLength / 2, {10, 10}), -1);
    }

    [[nodiscard]] double costOf(const QRectF &place, int index) const
    {
        double cost = 0;
        m_solids.forEachIn(place, [&](const QRectF &box, int owner) {
            // A label that has moved leaves its old box behind in the grid.
            if (owner < 0 || (owner != index && box == m_shapes.at(owner).label)) {
                const QRectF shared = box & place;
                cost += 150 + shared.width() * shared.height();
            }
        });
        if (m_careful)
            m_lines.forEachIn(place, [&](const QRectF &, int owner) { cost += owner == index ? 3 : 28; });
        return cost;
    }

    [[nodiscard]] QRectF bestPlace(int index) const
    {
        const TransitionShape &shape = m_shapes.at(index);
        const QSizeF size = shape.label.size();
        const QPointF left = leftOf(shape.curve.directionAt(0.5));
        const QPointF wanted = shape.bulge.isNull() ? QPointF(0.3, -1) : shape.bulge;
        const double outward = QPointF::dotProduct(left, wanted) < 0 ? -1 : 1;
        QRectF best;
        double least = std::numeric_limits<double>::max();
        for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88}) {
            const double offCentre = std::abs(share - 0.5) * 60;
            if (least <= offCentre || (!m_careful && offCentre > 13))
                break;
            const QPointF normal = leftOf(shape.curve.directionAt(share)) * outward;
            const double clear =
                (std::abs(normal.x()) * size.width() + std::abs(normal.y()) * size.height()) / 2 + 4;
            const double wrongSide = shape.bulge.isNull() ? 2 : 20;
            for (const auto &[aside, handicap] : {std::pair(clear, 0.0),
                                                  {-clear, wrongSide},
                                                  {0.0, 12.0},
                                                  {clear + 18, 90.0},
                                                  {-clear - 18, 110.0}}) {
                if (least <= offCentre + handicap || (shape.isLoop() && aside <= 0))
                    continue;
                const QRectF place = boxAround(shape.curve.at(share) + normal * aside, size);
                if (const double cost = offCentre + handicap + costOf(place, index); cost < least) {
                    least = cost;
                    best = place;
                }
            }
        }
        return best;
    }

    QList<TransitionShape> &m_shapes;
    bool m_careful;
    BoxGrid m_solids;
    BoxGrid m_lines;
};

} // namespace

void placeLabels(Diagram &diagram)
{
    LabelPlacer(diagram).run();
}

} // namespace pathwise
