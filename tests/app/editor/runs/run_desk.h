#pragma once

#include "tests/app/editor/support/test_editor.h"

#include <QTemporaryDir>

namespace pathwise::test {

/// The editor, with a model saved in a folder of its own beside `system.py`.
class RunDesk : public TestEditor {
public:
    RunDesk(const Model &model, const QString &python);

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    void writeSystem(const QString &python) const;

    [[nodiscard]] QWidget *panel() const;
    /// Opens the panel and types the system's name.
    void typeSystem(const QString &target);
    /// Presses Ctrl+R, and waits until nothing runs.
    [[nodiscard]] bool run();
    /// Clicks a button of the panel, and waits until nothing runs.
    [[nodiscard]] bool clickAndWait(const QString &text);
    /// Picks an entry of a combo box with the keyboard.
    void pick(const QString &comboName, const QString &entry);

    [[nodiscard]] QString summary() const;
    /// What the panel's visible labels and texts say.
    [[nodiscard]] QString text() const;

private:
    QTemporaryDir m_folder;
};

/// The stack example's own code, with each `from` replaced by its `to`.
[[nodiscard]] QString stackCode(const QMap<QString, QString> &changes = {});

} // namespace pathwise::test
