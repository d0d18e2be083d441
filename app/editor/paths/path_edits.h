#pragma once

#include "app/editor/document/document.h"
#include "engine/paths/suite.h"

// What the tester does to single tests. Each puts the suite in use. A path's indices are read against
// `source`.
namespace pathwise {

/// A path without an id, as a walk by hand is, becomes a new test. Gives the test's id.
TestId setPathPinned(Document &document, const Model &source, const Path &path, bool pinned);
void setPathExpectation(Document &document, const Model &source, const Path &path, const QString &expected);

/// The pinned tests that the current suite had to leave out, since the model no longer allows them.
[[nodiscard]] QList<TestId> brokenPins(Document &document);
void removeBrokenPins(Document &document);

} // namespace pathwise
