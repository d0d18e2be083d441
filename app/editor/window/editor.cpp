#include "app/editor/window/editor.h"

#include "app/editor/widgets/icons.h"
#include "app/editor/window/preferences.h"
#include "translations/languages.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLocale>

namespace pathwise {

namespace {

void installChosenLanguage()
{
    const QString chosen = preferences::language();
    const QString code = chosen.isEmpty() ? qEnvironmentVariable("PATHWISE_LANGUAGE") : chosen;
    installLanguage(code);
    // Numbers follow the words around them: a German reads "2,100" as a little over two.
    const bool asTheSystem = code.isEmpty() || QLocale(code).language() == QLocale::system().language();
    QLocale::setDefault(asTheSystem ? QLocale::system() : QLocale(code));
}

/// On X11 text fields claim Ctrl+E and Ctrl+K, as Emacs has them. In the main window the menus keep them.
class MenuKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType())
            return false;
        const QKeyCombination keys = static_cast<QKeyEvent *>(event)->keyCombination();
        return (keys == (Qt::CTRL | Qt::Key_E) || keys == (Qt::CTRL | Qt::Key_K))
               && qobject_cast<MainWindow *>(static_cast<QWidget *>(watched)->window());
    }
};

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
    qApp->installEventFilter(new MenuKeys(this));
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
