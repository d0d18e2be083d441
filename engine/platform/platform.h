#pragma once

#include <QtGlobal>

#include <cstdio>
#include <stop_token>

class QProcess;

// The calls that differ between operating systems. Nothing else in Pathwise makes any.
namespace pathwise::platform {

[[nodiscard]] bool isTerminal(std::FILE *stream);

/// Stops at the first interrupt or termination signal. A second one ends the program.
[[nodiscard]] std::stop_token interruption();

/// Call before start(): the child leads a group of its own, and dies with the thread that starts it.
void isolate(QProcess &process);
/// Kills an isolated child together with everything that it started.
void killGroup(qint64 processId);

/// A process's resident memory in bytes, or 0 where the system does not tell.
[[nodiscard]] qint64 residentBytes(qint64 processId);

} // namespace pathwise::platform
