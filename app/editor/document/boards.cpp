#include "app/editor/document/boards.h"

#include "app/editor/document/job_runner.h"

#include <QSet>

namespace pathwise {

void ProblemBoard::set(const QString &source, const QList<Problem> &problems)
{
    if (m_bySource.value(source) == problems)
        return;
    m_bySource[source] = problems;

    m_all.clear();
    QSet<std::pair<int, QString>> seen;
    for (const QList<Problem> &list : std::as_const(m_bySource)) {
        for (const Problem &problem : list) {
            const qsizetype before = seen.size();
            seen.insert({problem.subject.id, problem.message});
            if (seen.size() > before)
                m_all.append(problem);
        }
    }
    std::ranges::stable_sort(m_all, {}, &Problem::severity);
    emit changed();
}

void ProblemBoard::clear()
{
    m_bySource.clear();
    m_all.clear();
    emit changed();
}

QList<Problem> ProblemBoard::about(Subject::Kind kind, int id) const
{
    QList<Problem> found;
    for (const Problem &problem : m_all) {
        if (problem.subject.kind == kind && problem.subject.id == id)
            found.append(problem);
    }
    return found;
}

ActivityBoard::Entry *ActivityBoard::entryOf(const QObject *runner)
{
    const auto found = std::ranges::find(m_entries, runner, &Entry::runner);
    return found == m_entries.end() ? nullptr : &*found;
}

void ActivityBoard::watch(JobRunner &runner, const QString &text)
{
    if (Entry *entry = entryOf(&runner)) {
        if (std::exchange(entry->activity.text, text) != text)
            emit changed();
        return;
    }
    m_entries.append({&runner, {text}});
    const auto setProgress = [this, key = &runner](qint64 done, qint64 total) {
        Activity &activity = entryOf(key)->activity;
        activity.done = done;
        activity.total = total;
        emit changed();
    };
    connect(&runner, &JobRunner::progressed, this, setProgress);
    connect(&runner, &JobRunner::runningChanged, this, [setProgress] { setProgress(0, 0); });
    connect(&runner, &QObject::destroyed, this, [this, key = &runner] {
        m_entries.removeIf([key](const Entry &entry) { return entry.runner == key; });
        // Later, since whoever listens may be the very window that is being destroyed.
        QMetaObject::invokeMethod(this, &ActivityBoard::changed, Qt::QueuedConnection);
    });
    emit changed();
}

QList<ActivityBoard::Activity> ActivityBoard::running() const
{
    QList<Activity> activities;
    for (const Entry &entry : m_entries) {
        if (entry.runner->isRunning())
            activities.append(entry.activity);
    }
    return activities;
}

void ActivityBoard::stopAll()
{
    for (const Entry &entry : std::as_const(m_entries))
        entry.runner->stop();
}

} // namespace pathwise
