#pragma once

#include "app/editor/combinations/chip_view.h"
#include "app/editor/tables/pair_plot.h"
#include "app/editor/tables/rows_view.h"
#include "model/tr.h"
#include "tests/app/editor/support/test_editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

namespace pathwise::test {

/// `Name: a b ~c` for each dimension, and ` when CONDITION`, as modelOf() reads them.
[[nodiscard]] QStringList dimensionLines(const Model &model);
/// The names of each without's values.
[[nodiscard]] QStringList withoutLines(const Model &model);
[[nodiscard]] Model browsers(const QStringList &withouts = {}, const QStringList &rules = {});

/// Clicks through the menu that is open. Answers whether every entry is there and enabled.
[[nodiscard]] bool chooseInPopup(const QStringList &entries);
void pasteText(const QString &text);

/// The editor on its Combinations page, with the engine at rest. Dimensions and values go by their names.
class CombinationsDesk : public TestEditor {
public:
    explicit CombinationsDesk(const Model &model = {});

    /// Turns to the tab of that name if need be.
    [[nodiscard]] ChipView &list(const QString &name = "Dimensions");
    /// Of a value, or of a dimension's name.
    [[nodiscard]] Spot spotOf(const QString &name);
    [[nodiscard]] QPoint pointOf(const QString &name);
    void clickChip(const QString &name);
    void clickSpot(const QString &listName, const Spot &spot);
    [[nodiscard]] bool chooseFor(const QString &name, const QStringList &entries);
    [[nodiscard]] QString guide();

    /// Waits for the current model's, and has it verified.
    [[nodiscard]] const Table &table();
    [[nodiscard]] RowsView &rows();
    /// A column of the table on screen, from the top.
    [[nodiscard]] QStringList column(const QString &title);
    [[nodiscard]] PairPlot::Pair pairOf(const QString &first, const QString &second);
    [[nodiscard]] QString undoText() { return document().undoStack().undoText(); }
};

} // namespace pathwise::test
