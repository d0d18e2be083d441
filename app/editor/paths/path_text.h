#pragma once

#include "engine/paths/walker.h"

// Paths in words.
namespace pathwise {

/// The event, with the values that the step uses: `pay(Card, EUR)`.
[[nodiscard]] QString stepText(const Model &model, const Path &path, const Step &step);
/// Empty for none.
[[nodiscard]] QString stateText(const Model &model, StateRef state);
/// The events, cut short after `mostSteps`.
[[nodiscard]] QString routeText(const Model &model, const Path &path, qsizetype mostSteps);
/// `Dimension = value` for each value that the test has.
[[nodiscard]] QStringList dataTexts(const Model &model, const Row &data);
/// The same, without the values that stepText() shows.
[[nodiscard]] QStringList guardDataTexts(const Model &model, const Path &path);
/// `name = value` for each variable that is set in `now`, and differs from `before` if that is given.
[[nodiscard]] QStringList variableTexts(const Model &model, const Walker &now,
                                        const Walker *before = nullptr);
/// Such as "Idle → Card".
[[nodiscard]] QString endsText(const Model &model, TransitionRef transition);

} // namespace pathwise
