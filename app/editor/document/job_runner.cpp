#include "app/editor/document/job_runner.h"

#include "model/error.h"
#include "model/tr.h"

#include <QPointer>

#include <deque>
#include <list>
#include <mutex>
#include <thread>

namespace pathwise {

namespace {

// Superseded work may take a moment to notice. One newer job runs beside it; the newest beyond that waits.
constexpr size_t maximumThreads = 2;

} // namespace

// Workers hand everything over under a standard mutex and use Qt only to wake the runner, because the thread
// sanitizer cannot see Qt's own locks.
struct JobRunner::Shared {
    struct Worker {
        std::jthread thread;
        bool done = false;
    };

    JobRunner *runner = nullptr;

    std::mutex mutex;
    quint64 generation = 0;
    std::deque<std::function<void()>> mail;
    std::optional<std::pair<qint64, qint64>> progress;
    bool woken = false;

    Work waiting;
    std::stop_source stop;
    std::list<Worker> workers;

    /// Needs the lock.
    void wake()
    {
        if (!std::exchange(woken, true))
            QMetaObject::invokeMethod(runner, "drain", Qt::QueuedConnection);
    }

    void post(quint64 sender, std::function<void()> letter)
    {
        const std::scoped_lock lock(mutex);
        if (sender != generation)
            return;
        mail.push_back(std::move(letter));
        wake();
    }

    void report(quint64 sender, qint64 done, qint64 total)
    {
        const std::scoped_lock lock(mutex);
        if (sender != generation)
            return;
        progress = {done, total};
        wake();
    }

    std::function<void()> takeLetter()
    {
        const std::scoped_lock lock(mutex);
        if (mail.empty())
            return {};
        auto letter = std::move(mail.front());
        mail.pop_front();
        return letter;
    }

    void supersede()
    {
        std::deque<std::function<void()>> dropped;
        {
            const std::scoped_lock lock(mutex);
            ++generation;
            dropped.swap(mail);
            progress.reset();
        }
        waiting = nullptr;
        stop.request_stop();
        stop = {};
    }

    void run(const Work &work, quint64 self, const std::stop_token &token)
    {
        const auto fail = [&](const QString &message) {
            post(self, [this, message] { emit runner->failed(message); });
        };
        auto nextReport = std::chrono::steady_clock::time_point();
        std::mutex pace;
        const auto onProgress = [&](qint64 done, qint64 total) {
            const std::scoped_lock lock(pace);
            const auto now = std::chrono::steady_clock::now();
            if (now < nextReport)
                return;
            nextReport = now + std::chrono::milliseconds(40);
            report(self, done, total);
        };
        try {
            work({{token, onProgress}, [this, self](auto letter) { post(self, std::move(letter)); }});
        } catch (const Error &error) {
            fail(error.located());
        } catch (const std::bad_alloc &) {
            fail(Tr::tr("There is not enough memory for this."));
        } catch (const std::exception &error) {
            fail(QString::fromUtf8(error.what()));
        }
        post(self, [this] { runner->setRunning(false); });
    }

    void launchWaiting()
    {
        const std::scoped_lock lock(mutex);
        workers.remove_if([](const Worker &worker) { return worker.done; });
        if (!waiting || workers.size() >= maximumThreads)
            return;
        Worker &worker = workers.emplace_back();
        worker.thread = std::jthread([this, &worker, work = std::exchange(waiting, nullptr),
                                      self = generation, token = stop.get_token()]() mutable {
            run(work, self, token);
            work = nullptr;
            const std::scoped_lock done(mutex);
            worker.done = true;
            wake();
        });
    }
};

JobRunner::JobRunner(QObject *parent) : QObject(parent), m_shared(std::make_unique<Shared>())
{
    m_shared->runner = this;
}

JobRunner::~JobRunner()
{
    m_shared->supersede();
    for (Shared::Worker &worker : m_shared->workers)
        worker.thread.join();
}

void JobRunner::start(Work work)
{
    m_shared->supersede();
    m_shared->waiting = std::move(work);
    m_shared->launchWaiting();
    m_stopped = false;
    setRunning(true);
}

void JobRunner::stop()
{
    if (!m_running)
        return;
    m_stopped = true;
    m_shared->stop.request_stop();
}

void JobRunner::cancel()
{
    m_shared->supersede();
    m_stopped = false;
    setRunning(false);
}

bool JobRunner::isRunning() const
{
    return m_running;
}

bool JobRunner::wasStopped() const
{
    return m_stopped;
}

void JobRunner::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        emit runningChanged(running);
}

void JobRunner::drain()
{
    std::optional<std::pair<qint64, qint64>> progress;
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->woken = false;
        progress.swap(m_shared->progress);
    }
    m_shared->launchWaiting();
    if (progress)
        emit progressed(progress->first, progress->second);

    // One at a time, since a delivery may restart or destroy the runner.
    const QPointer<JobRunner> alive(this);
    while (alive) {
        const auto letter = m_shared->takeLetter();
        if (!letter)
            break;
        letter();
    }
}

} // namespace pathwise
