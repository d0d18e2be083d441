#pragma once

#include "engine/paths/suite_builder.h"

namespace pathwise::paths {

/// Tests with values that, beside the pinned ones, take the transitions that `kept` and `plain` take and
/// cover every possible combination of values on the steps that use them. `kept` are stored tests, which stay
/// as they are while they are needed. Sets the data figures of the builder's suite. Nothing when a test
/// overflows on the way.
[[nodiscard]] std::optional<QList<Path>> addValues(SuiteBuilder &builder, const QList<Path> &kept,
                                                   const QList<Path> &plain);

} // namespace pathwise::paths
