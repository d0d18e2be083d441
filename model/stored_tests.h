#pragma once

#include "model/ids.h"

#include <QList>
#include <QString>

namespace pathwise {

struct TableTest {
    TestId id{};
    /// A dimension without one is open or does not apply. A deleted value's id stays, to be reported.
    QList<ValueId> values;
    bool pinned = false;
    QString expected;

    bool operator==(const TableTest &) const = default;
};

struct PathTest {
    TestId id{};
    StateId start{}; ///< None when the first step is a start transition.
    QList<TransitionId> steps;
    QList<ValueId> values; ///< The data that its steps and guards use.
    bool pinned = false;
    QString expected;

    bool operator==(const PathTest &) const = default;
};

/// The tests that the tester last saw. They are an input to the engine, which repairs them after an edit.
template <typename Test>
struct StoredTests {
    QList<Test> tests;
    /// Set once the suite is exported, pinned or annotated. Until then each edit starts afresh.
    bool inUse = false;
    int nextId = 1;

    TestId newId() { return TestId{nextId++}; }
    bool operator==(const StoredTests &) const = default;
};

} // namespace pathwise
