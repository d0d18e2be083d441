#pragma once

#include "app/editor/document/document.h"
#include "app/editor/window/document_files.h"
#include "app/editor/window/main_window.h"

namespace pathwise {

/// The whole program: a document in a window, in the chosen theme and language. Needs a QApplication.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    /// Gives the application the names under which its settings and recovery copies are kept.
    static void nameApplication();

    [[nodiscard]] Document &document() { return m_document; }
    /// Choosing a language replaces it.
    [[nodiscard]] MainWindow &window() const { return *m_window; }

private:
    void createWindow();
    void changeLanguage();

    Document m_document;
    DocumentFiles m_files{m_document};
    std::unique_ptr<MainWindow> m_window;
};

} // namespace pathwise
