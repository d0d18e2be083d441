#pragma once

#include "app/editor/runs/test_run.h"

#include <QStackedWidget>

class QPushButton;

namespace pathwise {

class CardList;
class EmptyHint;
class FailureView;
class RunErrorView;
class SummaryLine;

/// A run's counts and failures, or what to do to get some.
class RunResultsView : public QStackedWidget {
    Q_OBJECT

public:
    RunResultsView(Document &document, const TestRun &run);

    [[nodiscard]] FailureView &failureView() const { return *m_failure; }

signals:
    void browseRequested();
    void sampleRequested();

private:
    void refresh();
    void showHint();
    void showSummary();
    void showFindings();

    Document &m_document;
    const TestRun &m_run;
    QList<TestRun::Finding> m_findings;
    EmptyHint *m_hint;
    QPushButton *m_browse;
    QPushButton *m_sample;
    SummaryLine *m_summary;
    CardList *m_list;
    FailureView *m_failure;
    QWidget *m_results;
    RunErrorView *m_error;
};

} // namespace pathwise
