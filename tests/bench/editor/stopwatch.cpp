#include "tests/bench/editor/stopwatch.h"

#include <QCoreApplication>
#include <QTextStream>

namespace pathwise::bench {

namespace {

double millisecondsOf(const QElapsedTimer &clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

// A request to repaint is posted by one round of events and served by the next.
void paintWhatIsDue()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

} // namespace

double timeFrame(const std::function<void()> &work)
{
    return timeUntil(work, [] { return true; });
}

double timeUntil(const std::function<void()> &work, const std::function<bool()> &condition)
{
    QTimer waker;
    waker.start(1000);
    QElapsedTimer clock;
    clock.start();
    work();
    while (!condition()) {
        if (clock.hasExpired(300'000))
            qFatal("The editor did not answer in five minutes.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    paintWhatIsDue();
    return millisecondsOf(clock);
}

double longestHold(const std::function<void()> &work, const std::function<bool()> &condition)
{
    double longest = 0;
    QElapsedTimer sinceBeat;
    const auto beat = [&] {
        longest = std::max(longest, millisecondsOf(sinceBeat));
        sinceBeat.start();
    };
    QTimer heart;
    heart.callOnTimeout(beat);
    heart.start(1);
    sinceBeat.start();
    std::ignore = timeUntil(work, condition);
    beat();
    return longest;
}

Report::Report()
{
    QTextStream(stdout) << "| measure | runs | median (ms) | worst (ms) | target | met |\n"
                           "|---|--:|--:|--:|---|---|\n";
}

void Report::add(const QString &what, QList<double> times, double target)
{
    print(what, std::move(times), target, false);
}

void Report::addWorst(const QString &what, QList<double> times, double target)
{
    print(what, std::move(times), target, true);
}

void Report::print(const QString &what, QList<double> times, double target, bool worstCounts)
{
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    const bool met = target == 0 || (worstCounts ? times.last() : median) <= target;
    m_allMet &= met;
    QStringList cells{what,
                      QString::number(times.size()),
                      QString::number(median, 'f', 0),
                      QString::number(times.last(), 'f', 0),
                      {},
                      {}};
    if (target > 0) {
        cells[4] = QString(worstCounts ? "worst ≤ %1" : "median ≤ %1").arg(target);
        cells[5] = met ? "yes" : "no";
    }
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

} // namespace pathwise::bench
