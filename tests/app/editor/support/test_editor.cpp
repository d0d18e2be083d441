#include "tests/app/editor/support/test_editor.h"

#include "app/editor/window/document_files.h"
#include "app/editor/window/preferences.h"

#include <QCoreApplication>
#include <QSettings>

namespace pathwise::test {

TestEditor::TestEditor()
{
    forgetExpectedDialogs();
    Editor::nameApplication();
    QSettings().clear();
    preferences::setLanguage("en");
    restart();
}

TestEditor::TestEditor(const Model &model) : TestEditor()
{
    document().load(model);
    QCoreApplication::processEvents();
}

void TestEditor::open(const QString &path)
{
    window()->files().open(path);
    std::ignore = waitUntil([this] { return !window()->files().isOpening(); });
}

void TestEditor::restart()
{
    m_editor.reset();
    m_editor = std::make_unique<Editor>();
    showAndActivate(*window());
}

} // namespace pathwise::test
