#pragma once

#include <QtGlobal>

#include <functional>
#include <stop_token>

namespace pathwise {

/// How a caller watches and stops a blocking engine call.
struct Job {
    std::stop_token stop;
    std::function<void(qint64 done, qint64 total)> progress; ///< May be null.

    [[nodiscard]] bool stopped() const { return stop.stop_requested(); }
    void report(qint64 done, qint64 total) const
    {
        if (progress)
            progress(done, total);
    }
};

} // namespace pathwise
