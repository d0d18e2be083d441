#pragma once

#include "app/editor/widgets/theme.h"

#include <QStringList>

// What the editor remembers between starts, apart from the window's layout.
namespace pathwise::preferences {

[[nodiscard]] ThemeChoice themeChoice();
void setThemeChoice(ThemeChoice choice);

/// Empty for the system's.
[[nodiscard]] QString language();
void setLanguage(const QString &code);

/// The latest first. Files that are gone are left out.
[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace pathwise::preferences
