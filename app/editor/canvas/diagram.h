#pragma once

#include "app/editor/canvas/geometry.h"
#include "model/machine.h"

#include <QHash>
#include <QSet>
#include <QVarLengthArray>

namespace pathwise {

/// The id of a state or of a transition, which never clash. 0 is none.
using ElementId = int;
using Elements = QSet<ElementId>;

struct StateShape {
    ElementId id = 0;
    QRectF box;
    QString name;
    QString detail; ///< A second line: the action on arrival.
    bool final = false;
    bool shared = false;
    bool blocked = false;
    std::optional<Curve> entry; ///< The arrow into a start state.
};

struct LabelPart {
    enum class Kind { Event, Unnamed, Guard, Action };

    Kind kind = Kind::Event;
    QString text;
    QPointF offset; ///< Of its top left corner, from the label's.
};

struct TransitionShape {
    ElementId id = 0;
    int from = -1; ///< An index into Diagram::states, or -1 for a loose end.
    int to = -1;
    Curve curve;
    QPointF bulge; ///< The side to which it bends, where its label belongs. Null when it is straight.
    QRectF label;
    QVarLengthArray<LabelPart, 1> parts;
    bool start = false;
    bool blocked = false;

    [[nodiscard]] bool isLoop() const { return from == to; }
};

/// Where everything of one machine is drawn. It is made anew for every change, even for each frame of a drag.
struct Diagram {
    QList<StateShape> states; ///< In the machine's order.
    QList<TransitionShape> transitions;
    QRectF bounds;
    QHash<ElementId, int> stateIndex;

    enum class Labels { Placed, Centred }; ///< The second is quicker, for a view too far off to show them.

    [[nodiscard]] static Diagram of(const Machine &machine, Labels labels = Labels::Placed);

    [[nodiscard]] const StateShape *state(ElementId id) const;
    [[nodiscard]] const TransitionShape *transition(ElementId id) const;
    /// The topmost state that is under the point, or no further from it than `reach`.
    [[nodiscard]] const StateShape *stateAt(QPointF point, double reach = 0) const;
    /// The transition whose label is under the point, or else the nearest within `reach`.
    [[nodiscard]] const TransitionShape *transitionAt(QPointF point, double reach) const;
    /// The states that touch the area, and the transitions whose middle is in it.
    [[nodiscard]] Elements elementsIn(const QRectF &area) const;
    /// Around the states and labels of these.
    [[nodiscard]] QRectF boundsOf(const Elements &elements) const;
    /// The state that an arrow key leads to from a point, if there is one that way.
    [[nodiscard]] const StateShape *stateToward(QPointF from, QPointF direction) const;
};

[[nodiscard]] QRectF boxOf(const State &state);

} // namespace pathwise
