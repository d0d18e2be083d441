#pragma once

#include "app/editor/window/window_parts.h"

#include <QMainWindow>

class QStackedWidget;

namespace pathwise {

class DocumentFiles;
class ProblemsList;
class SegmentedTabs;
class WelcomeView;
class WindowMenus;

/// The frame around the pages: the toolbar, the problems, the status strip and the welcome view.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The document and its files must outlive the window.
    MainWindow(Document &document, DocumentFiles &files);
    ~MainWindow() override;

    [[nodiscard]] Document &document() const { return m_document; }
    [[nodiscard]] DocumentFiles &files() const { return m_files; }
    [[nodiscard]] const WindowParts &parts() const { return m_parts; }

    /// Null while the welcome view shows.
    [[nodiscard]] Page *currentPage() const;
    void showPage(int index);
    void find();
    void setProblemsVisible(bool visible);
    /// Moves the focus to the next pane, or the one before.
    void focusPane(bool next);
    void saveLayout() const;

signals:
    void pageChanged();
    void languageChosen();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    [[nodiscard]] QWidget *createToolbar();
    void restoreLayout();
    void showLoaded();
    void showTitle();
    void reveal(const Subject &subject);

    Document &m_document;
    DocumentFiles &m_files;
    WindowParts m_parts;
    WindowMenus *m_menus = nullptr;
    WelcomeView *m_welcome;
    QStackedWidget *m_views;
    QStackedWidget *m_pages;
    SegmentedTabs *m_tabs;
    ProblemsList *m_problems;
    QWidget *m_toolbar = nullptr;
    QWidget *m_status = nullptr;
    QList<QWidget *> m_pageToolbars;
};

} // namespace pathwise
