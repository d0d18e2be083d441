#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace pathwise::bench {

/// Milliseconds for `work` and for the painting that it causes.
[[nodiscard]] double timeFrame(const std::function<void()> &work);
/// Milliseconds from `work` until the condition holds and the window is painted.
[[nodiscard]] double timeUntil(const std::function<void()> &work, const std::function<bool()> &condition);
/// The longest that the GUI thread kept a timer of one millisecond waiting, in the same span.
[[nodiscard]] double longestHold(const std::function<void()> &work, const std::function<bool()> &condition);

/// Prints a Markdown table of times against their targets.
class Report {
public:
    Report();

    /// The median has to be within the target, in milliseconds. 0 is no target.
    void add(const QString &what, QList<double> times, double target);
    /// The worst has to be.
    void addWorst(const QString &what, QList<double> times, double target);
    [[nodiscard]] bool allMet() const { return m_allMet; }

private:
    void print(const QString &what, QList<double> times, double target, bool worstCounts);

    bool m_allMet = true;
};

} // namespace pathwise::bench
