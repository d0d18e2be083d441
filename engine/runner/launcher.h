#pragma once

#include "engine/runner/system.h"

#include <QTemporaryDir>

namespace pathwise::runner {

/// Puts a shipped adapter where it can run, once for all the processes of a run.
class Launcher {
public:
    /// Throws Error.
    explicit Launcher(const SystemUnderTest &system);

    [[nodiscard]] const SystemUnderTest &system() const { return m_system; }
    /// The program, then its arguments.
    [[nodiscard]] const QStringList &command() const { return m_command; }

private:
    [[nodiscard]] QString unpacked(const QString &name) const;
    void prepareJava();

    SystemUnderTest m_system;
    QTemporaryDir m_folder;
    QStringList m_command;
};

} // namespace pathwise::runner
