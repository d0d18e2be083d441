#pragma once

#include "model/error.h"
#include "model/files.h"

namespace pathwise {

/// Gives the file's name to any Error of `work`.
template <typename Work>
[[nodiscard]] auto inTestFile(const QString &path, const Work &work)
{
    try {
        return work();
    } catch (const Error &error) {
        throw Error(error.message(), error.place(), path);
    }
}

/// Gives a file's bytes to `read`, and its name to any Error.
template <typename Read>
[[nodiscard]] auto readTestFile(const QString &path, const Read &read)
{
    return inTestFile(path, [&] { return read(readFile(path)); });
}

} // namespace pathwise
