#include "app/editor/canvas/routing.h"

#include "app/editor/canvas/box_grid.h"
#include "model/model.h"

#include <span>

namespace pathwise {
namespace {

/// Past this many transitions a detour would be lost among the crossings, and cost too much for a drag.
constexpr int mostTransitionsWithDetours = 200;

constexpr std::array<QPointF, 8> loopSides{
    {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
constexpr std::array<QPointF, 4> entrySides{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// Whether the curve keeps clear of every box but those of its own two states.
bool passesStates(const Curve &curve, const BoxGrid &boxes, int from, int to)
{
    const double length = lengthOf(curve.at(0.5) - curve.start) + lengthOf(curve.end - curve.at(0.5));
    const int samples = int(std::clamp(length / 20, 2.0, 60.0));
    bool clear = true;
    for (int sample = 1; clear && sample < samples; ++sample) {
        boxes.forEachIn(boxAround(curve.at(double(sample) / samples), {16, 16}),
                        [&](const QRectF &, int state) { clear &= state == from || state == to; });
    }
    return clear;
}

/// Where a transition meets the rim of a state.
struct CurveEnd {
    Curve *curve;
    bool head;

    [[nodiscard]] QPointF point() const { return head ? curve->end : curve->start; }
    /// A point that tells from which side it comes.
    [[nodiscard]] QPointF approach() const
    {
        return point() + unitOf((head ? curve->second : curve->first) - point()) * 60;
    }

    void slide(const QRectF &box, double distance) const
    {
        QPointF moved = point() + leftOf(outwardAt(box, point())) * distance;
        moved -= outwardAt(box, moved) * distanceFromRim(box, moved);
        const QPointF shift = moved - point();
        (head ? curve->end : curve->start) += shift;
        curve->second += shift * (head ? 2 : 1) / 3;
        curve->first += shift * (head ? 1 : 2) / 3;
    }
};

void partEnds(const QRectF &box, const CurveEnd &one, const CurveEnd &other)
{
    constexpr double gap = 13;
    const QPointF apart = one.point() - other.point();
    if (lengthOf(apart) >= gap)
        return;
    const QPointF along = leftOf(outwardAt(box, one.point()));
    const double sign = QPointF::dotProduct(one.approach() - other.approach(), along) < 0 ? -1 : 1;
    const double push = std::min(4.0, (gap - sign * QPointF::dotProduct(apart, along)) / 2);
    one.slide(box, sign * push);
    other.slide(box, -sign * push);
}

/// Slides ends along the rim where an arrowhead would run into another end.
void spreadEnds(const QList<StateShape> &states, QList<TransitionShape> &shapes)
{
    constexpr int rounds = 4;
    constexpr qsizetype moreThanFit = 14;
    QMap<int, QList<CurveEnd>> endsAt;
    for (TransitionShape &shape : shapes) {
        if (!shape.isLoop() && shape.from >= 0 && shape.to >= 0) {
            endsAt[shape.from].append({&shape.curve, false});
            endsAt[shape.to].append({&shape.curve, true});
        }
    }
    for (const auto &[state, ends] : endsAt.asKeyValueRange()) {
        for (int round = 0; round < rounds && ends.size() < moreThanFit; ++round) {
            for (qsizetype one = 0; one < ends.size(); ++one) {
                for (qsizetype other = 0; other < one; ++other) {
                    if (ends[one].head || ends[other].head)
                        partEnds(states[state].box, ends[one], ends[other]);
                }
            }
        }
    }
}

class Router {
public:
    Router(Diagram &diagram, const Machine &machine)
        : m_states(diagram.states), m_shapes(diagram.transitions), m_machine(machine)
    {
        for (int index = 0; index < m_states.size(); ++index)
            m_boxes.add(boxOf(index), index);
    }

    void run()
    {
        std::vector<int> links;
        std::vector<int> others;
        for (int index = 0; index < m_shapes.size(); ++index) {
            const TransitionShape &shape = m_shapes[index];
            if (shape.isLoop() || shape.from < 0 || shape.to < 0) {
                others.push_back(index);
                m_taken[std::max(shape.from, shape.to)];
            } else {
                links.push_back(index);
            }
        }
        for (int index = 0; index < m_states.size(); ++index) {
            if (m_machine.states[index].start)
                m_taken[index];
        }
        routeLinks(links);
        if (m_shapes.size() <= mostTransitionsWithDetours)
            spreadEnds(m_states, m_shapes);
        for (int index = 0; index < m_states.size(); ++index) {
            if (m_machine.states[index].start)
                m_states[index].entry =
                    curveBetween({freeSpot(index, entrySides, 32), QSizeF(0, 0)}, boxOf(index));
        }
        std::ranges::stable_partition(others, [this](int index) { return bendOf(index).has_value(); });
        for (const int index : others)
            routeAtOneState(index);
    }

private:
    [[nodiscard]] const QRectF &boxOf(int state) const { return m_states.at(state).box; }
    [[nodiscard]] const std::optional<QPointF> &bendOf(int index) const
    {
        return m_machine.transitions[index].bend;
    }
    [[nodiscard]] std::pair<int, int> endsOf(int index) const
    {
        return std::minmax(m_shapes.at(index).from, m_shapes.at(index).to);
    }

    void routeLinks(std::vector<int> &links)
    {
        std::erase_if(links, [this](int index) {
            if (bendOf(index))
                link(index, *bendOf(index));
            return bendOf(index).has_value();
        });
        std::ranges::sort(
            links, {}, [this](int index) { return std::tuple(endsOf(index), m_shapes.at(index).to, index); });
        for (auto first = links.begin(); first != links.end();) {
            const auto last =
                std::find_if(first, links.end(), [&](int index) { return endsOf(index) != endsOf(*first); });
            fanOut({first, last});
            first = last;
        }
    }

    void fanOut(std::span<const int> bundle)
    {
        const auto [low, high] = endsOf(bundle.front());
        const QPointF side = leftOf(unitOf(boxOf(high).center() - boxOf(low).center()));
        double gap = 30;
        if (bundle.size() > 2) {
            for (const int index : bundle)
                gap = std::max(gap, m_shapes.at(index).label.height() + 14);
        }
        const double half = gap * double(bundle.size() - 1) / 2;
        const QPointF first = detour(low, high, side, half) - side * half;
        for (size_t place = 0; place < bundle.size(); ++place)
            link(bundle[place], first + side * (gap * double(place)));
    }

    /// How a bundle must bow to pass the states in its way. Null if none is, or nothing helps.
    [[nodiscard]] QPointF detour(int from, int to, QPointF side, double halfWidth) const
    {
        if (m_shapes.size() > mostTransitionsWithDetours)
            return {};
        const auto passes = [&](QPointF offset) {
            return passesStates(curveBetween(boxOf(from), boxOf(to), offset), m_boxes, from, to);
        };
        const QPointF way = boxOf(to).center() - boxOf(from).center();
        // A bow that leans toward one end can pass a state that stands close to that end.
        for (const double lean : {0.0, 0.2, -0.2}) {
            for (const double shift :
                 {0, 28, -28, 48, -48, 72, -72, 100, -100, 136, -136, 180, -180, 230, -230, 290, -290}) {
                const QPointF bow = side * shift + way * lean;
                if (passes(bow - side * halfWidth)
                    && (halfWidth == 0 || (passes(bow + side * halfWidth) && passes(bow))))
                    return bow;
            }
        }
        // Grazing a state with one side is better than running straight through it.
        return halfWidth > 0 ? detour(from, to, side, 0) : QPointF();
    }

    void link(int index, QPointF offset)
    {
        TransitionShape &shape = m_shapes[index];
        shape.curve = curveBetween(boxOf(shape.from), boxOf(shape.to), offset);
        shape.bulge = offset;
        takeRay(shape.from, shape.curve.start, shape.curve.first);
        takeRay(shape.to, shape.curve.end, shape.curve.second);
    }

    void takeRay(int state, QPointF rim, QPointF toward)
    {
        if (const auto taken = m_taken.find(state); taken != m_taken.end()) {
            for (const double reach : {10, 35, 60})
                taken->append(rim + unitOf(toward - rim) * reach);
        }
    }

    /// A loop, or a transition with a loose end. Its bend is its far point, from the state's centre.
    void routeAtOneState(int index)
    {
        TransitionShape &shape = m_shapes[index];
        const int state = std::max(shape.from, shape.to);
        if (state < 0) {
            shape.curve = Curve::line({-160, index * 30.0}, {-80, index * 30.0});
            return;
        }
        const QRectF &box = boxOf(state);
        QPointF far;
        if (bendOf(index)) {
            far = box.center() + *bendOf(index);
            m_taken[state].append(far);
        } else if (shape.isLoop()) {
            const int ring = m_loops[state]++ / int(loopSides.size());
            far = freeSpot(state, loopSides, 32 + 30 * ring);
        } else {
            far = freeSpot(state, entrySides, 64);
        }
        const QRectF dot(far, QSizeF(0, 0));
        if (shape.isLoop()) {
            shape.curve = loopThrough(box, far);
            shape.bulge = far - (shape.curve.start + shape.curve.end) / 2;
        } else {
            shape.curve = shape.from < 0 ? curveBetween(dot, box) : curveBetween(box, dot);
        }
    }

    /// Takes the point `reach` outside the state that has the most room. Earlier sides are preferred.
    QPointF freeSpot(int state, std::span<const QPointF> sides, double reach)
    {
        const QRectF &box = boxOf(state);
        QList<QPointF> &taken = m_taken[state];
        QPointF best;
        double most = std::numeric_limits<double>::lowest();
        double handicap = 0;
        for (const QPointF side : sides) {
            const QPointF rim(side.x() * box.width() / 2, side.y() * box.height() / 2);
            const QPointF spot = box.center() + rim + unitOf(side) * reach;
            double room = 56;
            for (const QPointF other : std::as_const(taken))
                room = std::min(room, lengthOf(other - spot));
            if (!m_boxes.isFree(boxAround(spot, {36, 36})))
                room -= 30;
            if (room - handicap > most) {
                most = room - handicap;
                best = spot;
            }
            handicap += 1.5;
        }
        taken.append(best);
        return best;
    }

    QList<StateShape> &m_states;
    QList<TransitionShape> &m_shapes;
    const Machine &m_machine;
    BoxGrid m_boxes;
    /// Points in use around the states that need a free side.
    QHash<int, QList<QPointF>> m_taken;
    QHash<int, int> m_loops;
};

} // namespace

void routeTransitions(Diagram &diagram, const Machine &machine)
{
    Router(diagram, machine).run();
}

void dropBlockedBends(Machine &machine)
{
    // A bend far along the way would make the curve overshoot its end and hook back.
    constexpr double mostLean = 0.12;
    for (Transition &transition : machine.transitions) {
        const State *from = transition.bend ? findById(machine.states, transition.from) : nullptr;
        const State *to = from ? findById(machine.states, transition.to) : nullptr;
        if (to && to != from) {
            const QPointF way = boxOf(*to).center() - boxOf(*from).center();
            const double lean = QPointF::dotProduct(*transition.bend, unitOf(way));
            const double most = mostLean * lengthOf(way);
            *transition.bend -= (unitOf(way) * (lean - std::clamp(lean, -most, most))).toPoint();
        }
    }

    const Diagram diagram = Diagram::of(machine, Diagram::Labels::Centred);
    BoxGrid boxes;
    for (int index = 0; index < diagram.states.size(); ++index)
        boxes.add(diagram.states[index].box, index);
    QSet<std::pair<int, int>> blocked;
    for (const TransitionShape &shape : diagram.transitions) {
        if (!passesStates(shape.curve, boxes, shape.from, shape.to))
            blocked.insert(std::minmax(shape.from, shape.to));
    }
    for (int index = 0; index < diagram.transitions.size(); ++index) {
        const TransitionShape &shape = diagram.transitions[index];
        if (blocked.contains(std::minmax(shape.from, shape.to)))
            machine.transitions[index].bend.reset();
    }
}

} // namespace pathwise
