#include "app/editor/window/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace pathwise::preferences {

namespace {

constexpr int mostRecentFiles = 10;

QStringList themeWords()
{
    return {"system", "light", "dark"};
}

} // namespace

ThemeChoice themeChoice()
{
    return ThemeChoice(std::max<qsizetype>(0, themeWords().indexOf(QSettings().value("theme").toString())));
}

void setThemeChoice(ThemeChoice choice)
{
    QSettings().setValue("theme", themeWords().at(int(choice)));
}

QString language()
{
    return QSettings().value("language").toString();
}

void setLanguage(const QString &code)
{
    QSettings().setValue("language", code);
}

QStringList recentFiles()
{
    QStringList paths = QSettings().value("recentFiles").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString &path)
{
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, mostRecentFiles));
}

} // namespace pathwise::preferences
