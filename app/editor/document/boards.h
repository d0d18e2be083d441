#pragma once

#include "model/ids.h"
#include "model/problem.h"

#include <QHash>
#include <QMap>
#include <QObject>

// What the parts of the editor post for each other and for the window to show.
namespace pathwise {

class JobRunner;

/// The problems list. Each source, such as "machines" or "paths", replaces its own problems.
class ProblemBoard : public QObject {
    Q_OBJECT

public:
    void set(const QString &source, const QList<Problem> &problems);
    void clear();

    /// Errors first. One that several sources report is listed once.
    [[nodiscard]] const QList<Problem> &all() const { return m_all; }
    [[nodiscard]] QList<Problem> about(Subject::Kind kind, int id) const;

signals:
    void changed();

private:
    QMap<QString, QList<Problem>> m_bySource;
    QList<Problem> m_all;
};

/// What runs in the background, for the status bar and its Stop.
class ActivityBoard : public QObject {
    Q_OBJECT

public:
    struct Activity {
        QString text;
        qint64 done = 0;
        qint64 total = 0; ///< 0 when the end is not known.
    };

    /// Shows `text`, such as "Finding paths…", with the runner's progress whenever it runs, and lets Stop
    /// stop it. Call it again to change the text. A runner that is destroyed is forgotten.
    void watch(JobRunner &runner, const QString &text);

    [[nodiscard]] QList<Activity> running() const;
    [[nodiscard]] bool isBusy() const { return !running().isEmpty(); }
    void stopAll();

signals:
    void changed();

private:
    struct Entry {
        JobRunner *runner;
        Activity activity;
    };

    [[nodiscard]] Entry *entryOf(const QObject *runner);

    QList<Entry> m_entries;
};

enum class Outcome { Passed, Failed };

/// How the last run against the system under test went. What is not listed was not run.
struct RunMarks {
    QHash<StateId, Outcome> states;
    QHash<TransitionId, Outcome> transitions;
    QHash<TestId, Outcome> pathTests;
    QHash<TestId, Outcome> tableTests;

    bool operator==(const RunMarks &) const = default;
};

} // namespace pathwise
