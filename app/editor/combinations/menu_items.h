#pragma once

#include <QMenu>

#include <functional>

// What the page's menus are made of. They are filled anew each time that they open.
namespace pathwise {

/// `text` is plain. `keys` is only shown: the list that has the focus answers to it.
QAction *addItem(QMenu &menu, const QString &text, const QString &iconName,
                 const std::function<void()> &chosen, const QKeySequence &keys = {});
QAction *addChoice(QMenu &menu, const QString &text, bool checked, const std::function<void()> &chosen);
void fillOnOpening(QMenu &menu, const std::function<void(QMenu &)> &fill);
QMenu *addSubmenu(QMenu &menu, const QString &title, const std::function<void(QMenu &)> &fill);

/// The table's own strength, as 0, and then each up to `highest`.
void addStrengthChoices(QMenu &menu, int current, int highest, const std::function<void(int)> &chosen);
/// Such as "2 (pairs)".
[[nodiscard]] QString strengthText(int strength);
inline constexpr int highestOfferedStrength = 6;

[[nodiscard]] QString outcomeToolTip();

} // namespace pathwise
