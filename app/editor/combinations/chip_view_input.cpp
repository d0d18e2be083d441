#include "app/editor/combinations/chip_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace pathwise {

void ChipView::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_cursorShown = true;
    if (event->reason() != Qt::MouseFocusReason && m_field)
        m_field->setFocus();
    viewport()->update();
}

void ChipView::focusOutEvent(QFocusEvent *)
{
    viewport()->update();
}

void ChipView::mousePressEvent(QMouseEvent *event)
{
    // Closing a field moves chips, so what was aimed at is found first.
    const Spot spot = spotAt(event->pos());
    finishEditing();
    m_cursorShown = false;
    m_pressed = event->button() == Qt::LeftButton ? spot : Spot();
    m_pressedAt = event->pos();
    if (chipOf(spot)) {
        m_current = spot;
        emit currentChanged();
    }
    viewport()->update();
}

void ChipView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint position = event->pos();
    if (event->buttons().testFlag(Qt::LeftButton) && chipOf(m_pressed)
        && (m_draggedTo || (position - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())) {
        const int beyond =
            position.y() - std::clamp(position.y(), 12, std::max(12, viewport()->height() - 12));
        verticalScrollBar()->setValue(scrolled() + beyond);
        m_draggedTo = position;
        m_dropMark = drag(m_pressed, position, false);
        m_hovered = {};
        viewport()->update();
        return;
    }
    const ChipLine *line = lineAt(position);
    const std::pair pointed(spotAt(position), line ? line->id : -1);
    if (pointed == std::pair(m_hovered, m_hoveredLine))
        return;
    std::tie(m_hovered, m_hoveredLine) = pointed;
    viewport()->setCursor(m_hovered.part == Spot::Part::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
}

void ChipView::mouseReleaseEvent(QMouseEvent *event)
{
    const Spot spot = m_pressed;
    const bool dragged = m_draggedTo.has_value();
    endDrag();
    if (!chipOf(spot))
        return;
    if (dragged)
        drag(spot, event->pos(), true);
    else
        activate(spot);
}

void ChipView::endDrag()
{
    if (m_draggedTo)
        emit prompted({});
    m_pressed = {};
    m_draggedTo.reset();
    viewport()->update();
}

void ChipView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Spot spot = spotAt(event->pos());
    if (event->button() == Qt::LeftButton && spot == m_current && !m_field)
        rename(spot);
    else if (m_field)
        m_field->setFocus();
}

void ChipView::contextMenuEvent(QContextMenuEvent *event)
{
    const Spot spot = event->reason() == QContextMenuEvent::Mouse ? spotAt(event->pos()) : m_current;
    if (!chipOf(spot))
        return;
    setCurrent(spot);
    popUp(spot, [&](QMenu &menu) { fillMenu(menu, spot); });
}

Spot ChipView::beside(int step) const
{
    auto [line, chip] = locate(m_current);
    while (line >= 0 && line < m_lines.size()) {
        const QList<Chip> &chips = m_lines[line].chips;
        for (chip += step; chip >= 0 && chip < chips.size(); chip += step) {
            if (chips[chip].spot.part != Spot::Part::None && !chips[chip].place.isNull())
                return chips[chip].spot;
        }
        line += step;
        chip = step > 0 || line < 0 ? -1 : int(m_lines[line].chips.size());
    }
    return m_current;
}

// The nearest row at least `distance` away, or else the farthest there is; in it, the chip nearest across.
Spot ChipView::aboveOrBelow(int step, int distance) const
{
    const Chip *from = chipOf(m_current);
    if (!from)
        return m_current;
    const Chip *best = from;
    const auto cost = [&](const Chip &chip) {
        const int away = (chip.place.top() - from->place.top()) * step;
        return std::tuple(away < distance, std::abs(away - distance),
                          std::abs(chip.place.left() - from->place.left()));
    };
    // From a name the cursor goes from name to name, past the rows of values.
    const bool onlyHeads = from->look == Chip::Look::Name;
    for (int line = locate(m_current).first; line >= 0 && line < m_lines.size() && std::get<0>(cost(*best));
         line += step) {
        for (const Chip &chip : m_lines[line].chips) {
            if (chip.spot.part != Spot::Part::None && chip.look != Chip::Look::Tool
                && cost(chip) < cost(*best))
                best = &chip;
            if (onlyHeads)
                break;
        }
    }
    return best->spot;
}

void ChipView::keyPressEvent(QKeyEvent *event)
{
    const Spot spot = m_current;
    m_cursorShown = true;
    viewport()->update();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return setCurrent(beside(event->key() == Qt::Key_Left ? -1 : 1));
    case Qt::Key_Up:
    case Qt::Key_Down:
        return setCurrent(aboveOrBelow(event->key() == Qt::Key_Up ? -1 : 1, 1));
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return setCurrent(aboveOrBelow(event->key() == Qt::Key_PageUp ? -1 : 1,
                                       viewport()->height() - m_style.rowHeight()));
    case Qt::Key_Home:
        return showLine(m_lines.first().id);
    case Qt::Key_End:
        return showLine(0);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return activate(spot);
    case Qt::Key_F2:
        return rename(spot);
    case Qt::Key_Delete:
        return remove(spot);
    case Qt::Key_Escape:
        return endDrag();
    default:
        break;
    }
    const bool shiftF10 = event->key() == Qt::Key_F10 && event->modifiers() == Qt::ShiftModifier;
    const bool typed = !event->text().isEmpty() && event->text().front().isPrint()
                       && !event->modifiers().testFlag(Qt::ControlModifier);
    if (shiftF10)
        popUp(spot, [&](QMenu &menu) { fillMenu(menu, spot); });
    else if (typed && !m_field && beginTyping(spot))
        QApplication::sendEvent(m_field, event);
    else
        event->ignore();
}

} // namespace pathwise
