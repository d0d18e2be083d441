#pragma once

#include "engine/job.h"

#include <QObject>

#include <memory>

namespace pathwise {

/// What background work is given: the engine's Job, and a way back to the runner's thread.
struct JobContext {
    Job job;
    /// Runs a function on the runner's thread, unless this work has been superseded by then. Call it for each
    /// improvement and for the final result. Deliveries arrive in order.
    std::function<void(std::function<void()>)> deliver;
};

/// Runs one piece of work at a time off the caller's thread, which it never blocks.
///
///     m_runner.start([this, model = m_document.model()](const JobContext &context) {
///         auto result = generate(model, context.job);
///         context.deliver([this, result] { show(result); });
///     });
///
/// The work must own copies of all that it reads. Destroying the runner stops the work and waits for it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const JobContext &)>;

    explicit JobRunner(QObject *parent = nullptr);
    ~JobRunner() override;

    /// Supersedes earlier work: that is told to stop, and nothing more of it is delivered.
    void start(Work work);
    /// The user's Stop: asks the work to end early. What it then delivers still arrives.
    void stop();
    /// Supersedes the work with nothing.
    void cancel();

    [[nodiscard]] bool isRunning() const;
    /// Whether stop() was called on the latest work.
    [[nodiscard]] bool wasStopped() const;

signals:
    /// Starting anew while running does not signal, so that nothing flickers.
    void runningChanged(bool running);
    /// Coalesced. A total of 0 means that the end is not known.
    void progressed(qint64 done, qint64 total);
    /// The work threw. The message is ready to show.
    void failed(const QString &message);

private slots:
    void drain();

private:
    struct Shared;

    void setRunning(bool running);

    std::unique_ptr<Shared> m_shared;
    bool m_running = false;
    bool m_stopped = false;
};

} // namespace pathwise
