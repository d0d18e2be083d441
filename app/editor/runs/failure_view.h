#pragma once

#include "app/editor/runs/test_run.h"
#include "app/editor/widgets/theme.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace pathwise {

/// Such as "Test 3" or "Tests 1, 2, 5".
[[nodiscard]] QString failingTestsText(const QList<TestId> &tests);

/// All that is known of one failure, and what can be done with it: show, replay, pin.
class FailureView : public QWidget {
    Q_OBJECT

public:
    FailureView(Document &document, const TestRun &run);

    void setFailure(const Failure &failure);
    /// Lights the path on the drawing, or selects the row in the table.
    void showInModel();
    /// Runs the failing test alone, and says how it went.
    void replay(RunOptions options);

signals:
    /// The options, and the tester's consent, are the panel's to give.
    void replayRequested();

private:
    /// The failure with the indices of the model as it is now. Nothing if that no longer allows its test.
    [[nodiscard]] std::optional<Failure> inCurrentModel() const;
    void listFacts();
    void updateActions();
    void showVerdict(const QString &text, Role role);
    void showReplayed(const RunReport &report);
    void pin();
    void copyCommand();

    Document &m_document;
    const TestRun &m_run;
    Model m_model;
    Failure m_failure;
    QString m_identity;
    QLabel *m_headline;
    QLabel *m_verdict;
    QFormLayout *m_facts;
    QAction *m_show;
    QAction *m_replay;
    QAction *m_pin;
    QAction *m_copy;
    JobRunner m_replayer;
};

} // namespace pathwise
