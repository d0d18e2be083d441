#pragma once

#include "app/editor/document/boards.h"
#include "app/editor/paths/card_list.h"
#include "app/editor/paths/spotlight.h"
#include "app/editor/widgets/summary_line.h"

// What the Paths tab says about a suite.
namespace pathwise {

void summarise(SummaryLine &line, const PathSuite &suite);
[[nodiscard]] Card testCard(const Model &model, const Path &test, const RunMarks &marks);
[[nodiscard]] Card uncoveredCard(const Model &model, const Uncovered &uncovered);
[[nodiscard]] Card choiceCard(const Model &model, const Spotlight::Choice &choice);

/// A phrase from the engine, as a sentence.
[[nodiscard]] QString asSentence(QString phrase);

} // namespace pathwise
