#pragma once

#include "app/editor/widgets/page.h"

class QMenu;

namespace pathwise {

class MainWindow;

/// The menu bar and the window's own actions. It follows the current page.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    explicit WindowMenus(MainWindow &window);

    [[nodiscard]] QAction *undo() const { return m_undo; }
    [[nodiscard]] QAction *redo() const { return m_redo; }
    [[nodiscard]] QAction *find() const { return m_find; }
    [[nodiscard]] QAction *stop() const { return m_stop; }
    [[nodiscard]] QAction *toggleProblems() const { return m_toggleProblems; }

private:
    void addFileMenu();
    void addHelpMenu();
    [[nodiscard]] QList<QAction *> editActions();
    [[nodiscard]] QList<QAction *> viewActions();
    [[nodiscard]] QAction *themeMenu();
    [[nodiscard]] QAction *languageMenu();
    /// Marks an action as one that makes no sense in the welcome view.
    QAction *needingDocument(QAction *action);
    void followPage();

    struct PageMenu {
        QMenu *menu;
        Page::Menu kind;
        QList<QAction *> before;
        QList<QAction *> after;
    };

    MainWindow &m_window;
    QList<PageMenu> m_pageMenus;
    QList<QAction *> m_needingDocument;
    QAction *m_undo = nullptr;
    QAction *m_redo = nullptr;
    QAction *m_find = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_toggleProblems = nullptr;
};

} // namespace pathwise
