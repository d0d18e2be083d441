#pragma once

#include "engine/runner/run.h"

// Running a failing test again: once by a code on the command line, or always as a pinned test.
namespace pathwise {

/// A word that needs no quoting in a shell. It names elements by id, so it outlives most edits.
[[nodiscard]] QString replayCode(const Model &model, const Failure &failure);
/// Throws Error if the code is malformed, or the model no longer allows it.
[[nodiscard]] QList<TestCase> testsOfReplayCode(const Model &model, const QString &code);

/// Adds the failing test to the model's stored tests, pinned, unless it is pinned there already.
void pinFailure(Model &model, const Failure &failure);

} // namespace pathwise
