#pragma once

#include "engine/tables/table.h"

#include <QHash>
#include <QSet>

namespace pathwise {

/// How a table differs from the tests that the tester last accepted, however many edits lie between.
struct ChangeMarks {
    /// For each changed test, the name that each changed cell had, by dimension. Empty where it had none.
    QHash<TestId, QHash<int, QString>> changed;
    QSet<TestId> added;
    QList<TestId> removed;
    QSet<int> newDimensions; ///< Filling these in does not count as changing a test.

    [[nodiscard]] bool isEmpty() const
    {
        return changed.isEmpty() && added.isEmpty() && removed.isEmpty() && newDimensions.isEmpty();
    }
};

/// `accepted` holds the earlier tests; `table` was made from `model`.
[[nodiscard]] ChangeMarks changeMarks(const Model &accepted, const Model &model, const Table &table);

} // namespace pathwise
