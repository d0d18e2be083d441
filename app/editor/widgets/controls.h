#pragma once

#include "app/editor/widgets/theme.h"

#include <QKeySequence>

#include <functional>
#include <optional>

class QAction;
class QLabel;
class QObject;
class QSplitter;
class QToolButton;

// Stock widgets, made the way that the editor wants them.
namespace pathwise {

/// A label that never reads its text as markup.
[[nodiscard]] QLabel *plainLabel(const QString &text, std::optional<Role> role = {},
                                 QWidget *parent = nullptr);
/// Plain text as a tool tip that wraps, and is never read as markup.
[[nodiscard]] QString plainToolTip(const QString &text);
/// Plain text for a menu, button or tab, where `&` would mark a mnemonic.
[[nodiscard]] QString plainMenuText(QString text);

/// An action whose tool tip names its shortcut. `iconName` may be empty.
QAction *makeAction(QObject *owner, const QString &text, const QString &iconName,
                    const QKeySequence &shortcut, const std::function<void()> &triggered);
/// A flat button for the action: its icon, and its text too if asked or if it has no icon.
[[nodiscard]] QToolButton *toolButton(QAction *action, bool withText = false);

/// Widgets side by side, without margins. A null entry stretches.
[[nodiscard]] QWidget *rowOf(const QList<QWidget *> &widgets, int gap = spacing::normal);
/// A muted caption before a control, which also becomes the control's accessible name.
[[nodiscard]] QWidget *captioned(const QString &caption, QWidget *control);
/// A hairline splitter. The window remembers its sizes under `name`.
[[nodiscard]] QSplitter *splitterOf(Qt::Orientation orientation, const QString &name,
                                    const QList<QWidget *> &panes);

/// A message box for an error, in plain text. Does not block.
void showError(QWidget *parent, const QString &title, const QString &detail);

} // namespace pathwise
