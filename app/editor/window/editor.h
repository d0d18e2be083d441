#pragma once

#include "app/editor/document/document.h"
#include "app/editor/window/main_window.h"

namespace pathwise {

/// The whole program: a document in a window, in the chosen theme and language. Needs a QApplication.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    [[nodiscard]] Document &document() { return m_document; }
    /// Choosing a language replaces it.
    [[nodiscard]] MainWindow &window() const { return *m_window; }

private:
    void createWindow();
    void changeLanguage();

    Document m_document;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace pathwise
