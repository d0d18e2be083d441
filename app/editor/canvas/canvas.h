#pragma once

#include "app/editor/canvas/gestures.h"
#include "app/editor/canvas/machine_editor.h"
#include "app/editor/canvas/marks.h"
#include "app/editor/canvas/viewport.h"
#include "app/editor/widgets/pictures.h"

#include <QTimer>

namespace pathwise {

class EmptyHint;
class InPlaceField;
class Minimap;

/// The drawing of the machine on show, edited by pointer and keyboard. It paints the whole diagram itself
/// rather than holding an item for each element, which keeps a drag smooth among thousands of them.
class Canvas : public Viewport {
    Q_OBJECT

public:
    explicit Canvas(MachineEditor &editor, QWidget *parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] MachineEditor &editor() const { return m_editor; }
    [[nodiscard]] const Diagram &diagram() const { return m_diagram; }
    [[nodiscard]] QRectF contentBounds() const override { return m_diagram.bounds; }
    [[nodiscard]] Picture picture() const;

    [[nodiscard]] const Marks &marks() const { return m_marks; }
    void setMarks(const Marks &marks);
    [[nodiscard]] const Trail &trail() const { return m_trail; }
    void setTrail(const Trail &trail);
    [[nodiscard]] bool snaps() const { return m_snaps; }
    void setSnaps(bool snaps) { m_snaps = snaps; }
    void setMinimapWanted(bool wanted);
    /// Hides the drawing, while its states have no positions yet.
    void setWaitingForLayout(bool waiting);

    /// Draws this in place of the machine until the gesture ends.
    void showPreview(const Machine &machine);
    /// Selects the element and shows it, large enough to read.
    void reveal(ElementId element);
    /// The pointer if it is over the canvas, else the middle of the view.
    [[nodiscard]] QPointF dropPoint() const;

    /// Asks for the name or label of each in turn. Escape skips the rest.
    void nameInPlace(QList<ElementId> elements);
    void addState();
    /// The selected state, or the target of the selected transition: where the keyboard goes on from.
    [[nodiscard]] const StateShape *currentState() const;
    /// Asks for the name of a state, old or new, and leads a transition there from the current state.
    void connectByName();
    void addLoop();
    /// Selects the next or previous of the transitions that leave or enter a state.
    void selectTransitionAtState(int direction);

signals:
    /// A transition that the trail offers was clicked.
    void offerTaken(pathwise::ElementId transition);
    /// Escape with nothing selected, or a click on empty ground.
    void dismissed();
    void diagramChanged();
    void menuRequested(QPoint globalPosition);

protected:
    [[nodiscard]] QString toolTipAt(QPointF point) const override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What is under the pointer.
    struct Hit {
        enum class Part { Ground, State, Rim, Transition, Tail, Head };

        Part part = Part::Ground;
        ElementId id = 0;

        bool operator==(const Hit &) const = default;
    };

    struct Press {
        Hit hit;
        QPointF point;
        Qt::KeyboardModifiers modifiers;
    };

    void redraw(const Machine &machine);
    void switchMachine();
    void updateHint();
    void describeSelection();
    void paintGrid(QPainter &painter) const;
    void paintHandles(QPainter &painter) const;

    [[nodiscard]] Hit hitAt(QPointF point) const;
    void hover(const Hit &hit);
    [[nodiscard]] std::unique_ptr<Gesture> gestureFor(const Press &press);
    void drag();
    void scrollAtEdge();
    void cancelGesture();

    void applyName(ElementId element, const QString &text);
    void showNewState();
    void selectToward(QPointF direction, bool extend);
    void nudge(QPointF shift);

    MachineEditor &m_editor;
    Diagram m_diagram;
    Marks m_marks;
    Trail m_trail;
    bool m_snaps = true;
    bool m_waiting = false;
    MachineId m_shown{};
    QHash<MachineId, Camera> m_cameras;

    Hit m_hover;
    std::optional<Press> m_press;
    std::unique_ptr<Gesture> m_gesture;
    bool m_previewing = false;
    QPointF m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_edgeScroll;
    ElementId m_pivot = 0; ///< The state last selected, from which the keyboard moves.

    EmptyHint *m_hint;
    Minimap *m_minimap;
    InPlaceField *m_field;
};

} // namespace pathwise
