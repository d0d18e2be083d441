#include "app/editor/window/editor.h"

#include "app/editor/widgets/icons.h"
#include "app/editor/window/preferences.h"
#include "translations/languages.h"

#include <QApplication>

namespace pathwise {

namespace {

void installChosenLanguage()
{
    const QString chosen = preferences::language();
    installLanguage(chosen.isEmpty() ? qEnvironmentVariable("PATHWISE_LANGUAGE") : chosen);
}

} // namespace

void Editor::nameApplication()
{
    QApplication::setOrganizationName("pathwise");
    QApplication::setApplicationName("pathwise");
    QApplication::setDesktopFileName("pathwise");
}

Editor::Editor()
{
    nameApplication();
    QApplication::setWindowIcon(applicationIcon());
    installChosenLanguage();
    applyTheme(preferences::themeChoice());
    createWindow();
}

void Editor::createWindow()
{
    m_window = std::make_unique<MainWindow>(m_document, m_files);
    connect(m_window.get(), &MainWindow::languageChosen, this, &Editor::changeLanguage, Qt::QueuedConnection);
    m_window->show();
}

// Widgets take their words when they are made, so a new language gets a new window on the same document.
void Editor::changeLanguage()
{
    const qsizetype page = m_window->parts().pages.indexOf(m_window->currentPage());
    m_window->saveLayout();
    m_window.reset();
    installChosenLanguage();
    createWindow();
    if (page < 0)
        return;
    emit m_document.loaded();
    emit m_document.modelChanged();
    emit m_document.tableInputsChanged();
    emit m_document.pathInputsChanged();
    m_window->showPage(int(page));
}

} // namespace pathwise
