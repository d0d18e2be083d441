#pragma once

#include "tests/app/editor/support/test_editor.h"

// What docs/tutorial.md tells its reader to do, by mouse and keys alone. The end-to-end test checks the
// outcome, and the screenshots show it.
namespace pathwise::test {

/// On an empty Combinations page.
void typeThreeDimensions();
void pickValues(TestEditor &editor, const QStringList &names);
/// On an empty Machine page.
void drawStack(TestEditor &editor);

} // namespace pathwise::test
