#pragma once

#include "engine/job.h"
#include "engine/runner/system.h"

#include <QTemporaryDir>

namespace pathwise::runner {

/// Puts a shipped adapter where it can run, once for all the processes of a run.
class Launcher {
public:
    /// Throws Error. After a stop, the command may not work.
    Launcher(const SystemUnderTest &system, const Job &job);

    [[nodiscard]] const SystemUnderTest &system() const { return m_system; }
    /// The program, then its arguments.
    [[nodiscard]] const QStringList &command() const { return m_command; }

private:
    [[nodiscard]] QString unpacked(const QString &name) const;
    void prepareJava(const Job &job);

    SystemUnderTest m_system;
    QTemporaryDir m_folder;
    QStringList m_command;
};

} // namespace pathwise::runner
