#include "tests/app/editor/combinations/combinations_desk.h"

#include "engine/tables/verifier.h"
#include "model/naming.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>

namespace pathwise::test {

namespace {

Choice choiceCalled(const Model &model, const QString &name)
{
    for (int index = 0; index < model.dimensions.size(); ++index) {
        const Dimension &dimension = model.dimensions[index];
        if (dimension.name == name)
            return {index, -1};
        for (int value = 0; value < dimension.values.size(); ++value) {
            if (dimension.values[value].name == name)
                return {index, value};
        }
    }
    qFatal("Nothing is called %s", qPrintable(name));
}

} // namespace

QStringList dimensionLines(const Model &model)
{
    QStringList lines;
    for (const Dimension &dimension : model.dimensions) {
        lines.append(dimension.name + ':');
        for (const Value &value : dimension.values)
            lines.last() += ' ' + markedName(value);
        if (!dimension.condition.isEmpty())
            lines.last() += " when " + dimension.condition;
    }
    return lines;
}

QStringList withoutLines(const Model &model)
{
    QStringList lines;
    for (const Without &without : model.withouts) {
        QStringList names;
        for (const WithoutPart &part : without.parts) {
            for (const ValueId value : part.values)
                names.append(findById(findById(model.dimensions, part.dimension)->values, value)->name);
        }
        lines.append(names.join(' '));
    }
    return lines;
}

Model browsers(const QStringList &withouts, const QStringList &rules)
{
    return modelOf({"Browser: Chrome Firefox Safari", "System: Windows macOS Linux", "Account: Guest Member"},
                   withouts, rules);
}

bool chooseInPopup(const QStringList &entries)
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (const QString &text : entries) {
        if (!menu || !waitUntil([menu] { return menu->isVisible(); }))
            return false;
        const QList<QAction *> actions = menu->actions();
        const auto entry = std::ranges::find(
            actions, text, [](const QAction *each) { return each->text().section('\t', 0, 0); });
        if (entry == actions.end() || !(*entry)->isEnabled())
            return false;
        QMenu *next = (*entry)->menu();
        click(menu, menu->actionGeometry(*entry).center());
        menu = next;
    }
    return true;
}

void pasteText(const QString &text)
{
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

CombinationsDesk::CombinationsDesk(const Model &model) : TestEditor(model)
{
    press("Ctrl+1");
    if (!waitUntilIdle(document()))
        qFatal("The engine does not come to rest.");
}

ChipView &CombinationsDesk::list(const QString &name)
{
    if (!widgetNamed(window(), name) && !clickOn(window(), name))
        qFatal("No list is called %s", qPrintable(name));
    return *qobject_cast<ChipView *>(widgetNamed(window(), name));
}

Spot CombinationsDesk::spotOf(const QString &name)
{
    const Choice choice = choiceCalled(model(), name);
    const Dimension &dimension = model().dimensions[choice.dimension];
    if (choice.value < 0)
        return {int(dimension.id), Spot::Part::Name};
    return {int(dimension.id), Spot::Part::Value, int(dimension.values[choice.value].id)};
}

QPoint CombinationsDesk::pointOf(const QString &name)
{
    return list().placeOf(spotOf(name)).center();
}

void CombinationsDesk::clickChip(const QString &name)
{
    clickSpot("Dimensions", spotOf(name));
}

void CombinationsDesk::clickSpot(const QString &listName, const Spot &spot)
{
    const ChipView &view = list(listName);
    if (!view.chipOf(spot))
        qFatal("No such chip in %s", qPrintable(listName));
    click(view.viewport(), view.placeOf(spot).center());
}

bool CombinationsDesk::chooseFor(const QString &name, const QStringList &entries)
{
    rightClick(list().viewport(), pointOf(name));
    return chooseInPopup(entries);
}

QString CombinationsDesk::guide()
{
    return qobject_cast<QLabel *>(widgetNamed(window(), "guide"))->accessibleName();
}

const Table &CombinationsDesk::table()
{
    if (!waitForTable(document()))
        qFatal("No table came.");
    const Table &result = *document().table().get();
    if (const QString fault = verifyTable(model(), result.strength, result.rows).fault; !fault.isEmpty())
        qFatal("The table is not the model's: %s", qPrintable(fault));
    return result;
}

RowsView &CombinationsDesk::rows()
{
    return *static_cast<RowsView *>(widgetNamed(window(), "Tests"));
}

QStringList CombinationsDesk::column(const QString &title)
{
    std::ignore = table();
    const QAbstractItemModel &shown = *rows().model();
    QStringList cells;
    for (int column = 0; column < shown.columnCount(); ++column) {
        for (int row = 0; shown.headerData(column, Qt::Horizontal) == title && row < shown.rowCount(); ++row)
            cells.append(shown.index(row, column).data().toString());
    }
    return cells;
}

PairPlot::Pair CombinationsDesk::pairOf(const QString &first, const QString &second)
{
    return {choiceCalled(model(), first), choiceCalled(model(), second)};
}

} // namespace pathwise::test
