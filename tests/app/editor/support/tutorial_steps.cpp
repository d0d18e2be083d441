#include "tests/app/editor/support/tutorial_steps.h"

#include "app/editor/canvas/canvas.h"
#include "app/editor/combinations/dimension_list.h"

namespace pathwise::test {

void typeThreeDimensions()
{
    type("Browser: Chrome, Firefox, Safari\nSystem: Windows, macOS, Linux\nAccount: Guest, Member\n");
    press("Escape");
}

void pickValues(TestEditor &editor, const QStringList &names)
{
    const auto *list = visible<DimensionList>(editor.page());
    for (const Dimension &dimension : editor.model().dimensions) {
        for (const Value &value : dimension.values) {
            if (names.contains(value.name))
                click(list->viewport(),
                      list->placeOf({int(dimension.id), Spot::Part::Value, int(value.id)}).center());
        }
    }
}

void drawStack(TestEditor &editor)
{
    enum Place { Empty, Loaded, Full };
    auto *canvas = visible<Canvas>(editor.page());
    const auto addState = [canvas](int across, int down, const QString &name) {
        doubleClick(canvas, {canvas->width() * across / 100, canvas->height() * down / 100});
        type(name + '\n');
    };
    addState(22, 22, "empty");
    addState(78, 22, "loaded");
    addState(78, 72, "full");

    const auto link = [canvas](Place from, Place to, const QString &event) {
        const QRectF source = canvas->diagram().states.value(from).box;
        const QRectF target = canvas->diagram().states.value(to).box;
        const QPointF rim(source.center().x(), from == Full ? source.bottom() : source.top());
        drag(canvas, canvas->toWidget(rim).toPoint(), canvas->toWidget(target.center()).toPoint());
        type(event + '\n');
    };
    link(Empty, Loaded, "push4");
    link(Loaded, Full, "push6");
    link(Loaded, Empty, "pop4");
    link(Loaded, Empty, "clear");
    link(Full, Loaded, "pop6");
    link(Full, Empty, "clear");
}

} // namespace pathwise::test
