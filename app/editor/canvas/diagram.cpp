#include "app/editor/canvas/diagram.h"

#include "app/editor/canvas/label_placement.h"
#include "app/editor/canvas/label_text.h"
#include "app/editor/canvas/lettering.h"
#include "app/editor/canvas/routing.h"
#include "model/naming.h"

namespace pathwise {
namespace {

StateShape shapeOf(const State &state, QPointF centre)
{
    constexpr double widestName = 240;
    constexpr double narrowestDetail = 130;
    StateShape shape{.id = int(state.id),
                     .name = Lettering::names().fitted(displayName(state), widestName),
                     .final = state.final,
                     .shared = !state.shared.isEmpty(),
                     .blocked = state.blocked};
    double width = Lettering::names().width(shape.name) + (shape.shared ? 18 : 0);
    if (!state.action.trimmed().isEmpty()) {
        shape.detail = Lettering::labels().fitted("/ " + state.action, std::max(width, narrowestDetail));
        width = std::max(width, Lettering::labels().width(shape.detail));
    }
    const double evenWidth = 2 * std::ceil(width / 2) + 32;
    shape.box = boxAround(centre, {std::max(80.0, evenWidth), shape.detail.isEmpty() ? 40.0 : 52.0});
    return shape;
}

/// On one line while that is short, else a line for each part.
void composeLabel(TransitionShape &shape, const Transition &transition)
{
    constexpr double widestLine = 150;
    constexpr double widestPart = 210;
    constexpr double gap = 4;
    constexpr QPointF padding(3, 1);
    const Lettering &lettering = Lettering::labels();
    using Kind = LabelPart::Kind;
    shape.parts.append({transition.event.isEmpty() ? Kind::Unnamed : Kind::Event,
                        lettering.fitted(eventTitle(transition), widestPart)});
    if (!transition.guard.trimmed().isEmpty())
        shape.parts.append({Kind::Guard, '[' + lettering.fitted(transition.guard, widestPart) + ']'});
    if (!transition.action.trimmed().isEmpty())
        shape.parts.append({Kind::Action, "/ " + lettering.fitted(transition.action, widestPart)});

    double total = -gap;
    double widest = 0;
    for (const LabelPart &part : shape.parts) {
        const double width = lettering.width(part.text);
        total += width + gap;
        widest = std::max(widest, width);
    }
    const bool stacked = total > widestLine;
    QPointF next = padding;
    for (LabelPart &part : shape.parts) {
        const double width = lettering.width(part.text);
        part.offset = next + QPointF(stacked ? (widest - width) / 2 : 0, 0);
        next += stacked ? QPointF(0, lettering.lineHeight()) : QPointF(width + gap, 0);
    }
    shape.label.setSize({(stacked ? widest : total) + 2 * padding.x(),
                         (stacked ? shape.parts.size() : 1) * lettering.lineHeight() + 2 * padding.y()});
}

} // namespace

QRectF boxOf(const State &state)
{
    return shapeOf(state, state.position.value_or(QPointF())).box;
}

Diagram Diagram::of(const Machine &machine, Labels labels)
{
    Diagram diagram;
    diagram.states.reserve(machine.states.size());
    diagram.stateIndex.reserve(machine.states.size());
    const int columns = int(std::sqrt(machine.states.size())) + 1;
    for (const State &state : machine.states) {
        const int index = diagram.states.size();
        const QPoint waiting(index % columns * 280, index / columns * 140);
        diagram.stateIndex.insert(int(state.id), index);
        diagram.states.append(shapeOf(state, state.position.value_or(waiting)));
    }
    diagram.transitions.reserve(machine.transitions.size());
    for (const Transition &transition : machine.transitions) {
        diagram.transitions.append({.id = int(transition.id),
                                    .from = diagram.stateIndex.value(int(transition.from), -1),
                                    .to = diagram.stateIndex.value(int(transition.to), -1),
                                    .start = transition.start,
                                    .blocked = transition.blocked});
        composeLabel(diagram.transitions.last(), transition);
    }
    routeTransitions(diagram, machine);
    if (labels == Labels::Placed) {
        placeLabels(diagram);
    } else {
        for (TransitionShape &shape : diagram.transitions)
            shape.label.moveCenter(shape.curve.at(0.5));
    }

    for (const StateShape &state : std::as_const(diagram.states))
        diagram.bounds |= state.entry ? state.box | state.entry->bounds() : state.box;
    for (const TransitionShape &shape : std::as_const(diagram.transitions))
        diagram.bounds |= shape.label | shape.curve.part(0, 0.5).bounds() | shape.curve.part(0.5, 1).bounds();
    return diagram;
}

const StateShape *Diagram::state(ElementId id) const
{
    const int index = stateIndex.value(id, -1);
    return index < 0 ? nullptr : &states[index];
}

const TransitionShape *Diagram::transition(ElementId id) const
{
    const auto found = std::ranges::find(transitions, id, &TransitionShape::id);
    return found == transitions.end() ? nullptr : &*found;
}

const StateShape *Diagram::stateAt(QPointF point, double reach) const
{
    const StateShape *nearest = nullptr;
    for (const StateShape &state : states) {
        const double distance = std::max(0.0, distanceFromRim(state.box, point));
        if (distance <= reach) {
            nearest = &state;
            reach = distance;
        }
    }
    return nearest;
}

const TransitionShape *Diagram::transitionAt(QPointF point, double reach) const
{
    const TransitionShape *nearest = nullptr;
    for (const TransitionShape &shape : transitions) {
        if (shape.label.contains(point))
            return &shape;
        if (!grown(shape.curve.bounds(), reach).contains(point))
            continue;
        if (const double distance = shape.curve.distanceTo(point); distance <= reach) {
            nearest = &shape;
            reach = distance;
        }
    }
    return nearest;
}

Elements Diagram::elementsIn(const QRectF &area) const
{
    Elements elements;
    for (const StateShape &state : states) {
        if (area.intersects(state.box))
            elements.insert(state.id);
    }
    for (const TransitionShape &shape : transitions) {
        if (area.contains(shape.curve.at(0.5)))
            elements.insert(shape.id);
    }
    return elements;
}

QRectF Diagram::boundsOf(const Elements &elements) const
{
    QRectF area;
    for (const StateShape &state : states) {
        if (elements.contains(state.id))
            area |= state.box;
    }
    for (const TransitionShape &shape : transitions) {
        if (elements.contains(shape.id))
            area |= shape.label;
    }
    return area;
}

const StateShape *Diagram::stateToward(QPointF from, QPointF direction) const
{
    const StateShape *best = nullptr;
    double least = std::numeric_limits<double>::max();
    for (const StateShape &state : states) {
        const QPointF way = state.box.center() - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double cost = ahead + 2.5 * std::abs(QPointF::dotProduct(way, leftOf(direction)));
        if (ahead > 1 && cost < least) {
            best = &state;
            least = cost;
        }
    }
    return best;
}

} // namespace pathwise
