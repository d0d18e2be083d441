#pragma once

#include "model/formats/imported.h"

// A machine as short lines of text, to compare with what a test expects.
namespace pathwise::test {

/// Such as "idle start final / n = 0".
[[nodiscard]] QStringList stateLines(const Machine &machine);
/// Such as "idle -> busy: go [n < 3] / n++". A start transition begins with "start", and "-" is no state.
[[nodiscard]] QStringList transitionLines(const Machine &machine);
/// Such as "n = 0", or the name alone.
[[nodiscard]] QStringList variableLines(const QList<Variable> &variables);
/// Each as "line:column: message".
[[nodiscard]] QStringList warningLines(const Imported &imported);

} // namespace pathwise::test
