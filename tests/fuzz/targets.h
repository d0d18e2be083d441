#pragma once

#include <QMap>
#include <QString>

#include <functional>

namespace pathwise::test {

/// Gives some bytes to one parser. Throws Error where the parser refuses them, and std::logic_error where it
/// makes something of them that cannot be right.
using FuzzTarget = std::function<void(const QByteArray &)>;

/// By name, which is also that of the target's folder in seeds/.
[[nodiscard]] QMap<QString, FuzzTarget> fuzzTargets();

} // namespace pathwise::test
