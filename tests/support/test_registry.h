#pragma once

#include <QObject>
#include <QTest>

#include <functional>

namespace pathwise::test {

bool registerTest(const char *file, std::function<QObject *()> create);

} // namespace pathwise::test

/// Makes a QtTest class the test of its file. A folder's tests share one program, which links once.
#define PATHWISE_TEST(Class)                                                                                 \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        pathwise::test::registerTest(__FILE__, []() -> QObject * { return new (Class); });
