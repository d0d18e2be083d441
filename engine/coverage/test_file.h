#pragma once

#include "model/error.h"
#include "model/files.h"

namespace pathwise {

/// Gives a file's bytes to `read`, and its name to any Error.
template <typename Read>
[[nodiscard]] auto readTestFile(const QString &path, const Read &read)
{
    try {
        return read(readFile(path));
    } catch (const Error &error) {
        throw Error(error.message(), error.place(), path);
    }
}

} // namespace pathwise
