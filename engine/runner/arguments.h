#pragma once

#include "engine/random.h"
#include "engine/runner/system.h"

#include <optional>

// Values to pass to the system under test.
namespace pathwise::runner {

/// Names are alike when they differ only in letter case, spaces and punctuation.
[[nodiscard]] QString likeness(const QString &name);

/// The first parameter that a call must fill and for which there is no generator, or null.
[[nodiscard]] const Parameter *ungeneratable(const Callable &callable);
[[nodiscard]] QString missingGeneratorText(const Callable &callable, const Parameter &parameter);

/// The `index`-th value for a parameter, from 1: always the same, and different for each index.
[[nodiscard]] QJsonValue generatedArgument(const Parameter &parameter, int index);
/// Boundary numbers and awkward text.
[[nodiscard]] QJsonValue randomArgument(const Parameter &parameter, Random &random);
/// A dimension's value: text, unless the parameter has no type and the text is a number as one writes it.
[[nodiscard]] QJsonValue valueArgument(const Parameter &parameter, const QString &name);

/// Such as `push(1)`, with the user's generators shown as calls.
[[nodiscard]] QString shownCall(const Callable &callable, const QJsonArray &arguments);

} // namespace pathwise::runner
