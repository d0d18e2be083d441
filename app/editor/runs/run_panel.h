#pragma once

#include "app/editor/runs/consent.h"
#include "app/editor/runs/test_run.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace pathwise {

class ExploreView;
class OutcomesView;
class RunResultsView;
class SegmentedTabs;
class SystemBar;

/// The panel below the pages that runs the tests against real code, and explores a class. It is hidden until
/// one of its actions is used.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before a discovered machine replaces the document.
    RunPanel(Document &document, std::function<bool()> mayDiscard, QWidget *parent = nullptr);
    ~RunPanel() override;

    [[nodiscard]] QAction *runAction() const { return m_runAction; }
    /// For the Tests menu.
    [[nodiscard]] QList<QAction *> menuActions() const { return {m_runAction, m_exploreAction, m_toggle}; }
    /// Which tests Run takes, where the model has both kinds: those of the page in view.
    void prefer(TestRun::Tests tests);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { Results, Outcomes, Explore };

    [[nodiscard]] QWidget *createBar();
    void connectViews();
    void open(Tab tab);
    void makeRoom();
    void updateControls();
    void startOrAbort();
    /// Calls `use` once there is a system, and the tester agrees to run it.
    void withOptions(bool recording, const std::function<void(const RunOptions &)> &use);
    void runTests();
    void showFinishedRun();
    void exploreClass();
    void openDiscovered(const Model &model);

    Document &m_document;
    std::function<bool()> m_mayDiscard;
    Consent m_consent;
    TestRun m_run;
    QString m_outcomesFile;
    std::optional<int> m_heightBeforeTree;
    SegmentedTabs *m_tabs;
    SystemBar *m_system;
    QComboBox *m_tests;
    QPushButton *m_start;
    RunResultsView *m_results;
    OutcomesView *m_outcomes;
    ExploreView *m_explore;
    QAction *m_runAction;
    QAction *m_exploreAction;
    QAction *m_toggle;
};

} // namespace pathwise
