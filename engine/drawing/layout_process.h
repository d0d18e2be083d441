#pragma once

#include "engine/job.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace pathwise {

/// pathwise-layout, beside the running program.
[[nodiscard]] QString layoutProgram();

/// What the program writes when given `input`, or nothing after a stop. Its failure is an Error.
[[nodiscard]] std::optional<QByteArray> runLayoutProcess(const QString &program, const QStringList &arguments,
                                                         const QByteArray &input, const Job &job);

} // namespace pathwise
