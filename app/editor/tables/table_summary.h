#pragma once

#include "app/editor/tables/change_marks.h"
#include "app/editor/widgets/summary_line.h"

namespace pathwise {

/// What follows "9 tests": how many there would be otherwise, what they cover, and how near the fewest it is.
[[nodiscard]] QList<SummaryLine::Fact> tableFacts(const Model &model, const Table &table);

/// Such as "2 changed · 3 new · 1 removed (7)". Empty when nothing is marked.
[[nodiscard]] QString changeSummary(const ChangeMarks &marks);

} // namespace pathwise
