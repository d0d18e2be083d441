#pragma once

#include "app/editor/window/editor.h"
#include "tests/app/editor/support/events.h"

namespace pathwise::test {

/// The whole editor as a first start gives it, at 1280×720, with the keyboard.
class TestEditor {
public:
    /// On the welcome view.
    TestEditor();
    explicit TestEditor(const Model &model);

    [[nodiscard]] Document &document() { return m_editor->document(); }
    [[nodiscard]] const Model &model() { return document().model(); }
    [[nodiscard]] MainWindow *window() const { return &m_editor->window(); }
    /// Null on the welcome view.
    [[nodiscard]] Page *page() const { return window()->currentPage(); }

    /// Opens a file as the command line does, and waits until that is done or refused.
    void open(const QString &path);
    /// Ends the editor and starts it again, with the settings that it left.
    void restart();

private:
    std::unique_ptr<Editor> m_editor;
};

} // namespace pathwise::test
