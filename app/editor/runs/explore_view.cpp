#include "app/editor/runs/explore_view.h"

#include "app/editor/document/document.h"
#include "app/editor/runs/error_view.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/icons.h"
#include "engine/runner/explore_report.h"
#include "model/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeView>
#include <QVBoxLayout>

namespace pathwise {
namespace {

constexpr int monkeyMode = -1;
constexpr int deepestExploration = 50;
constexpr int longestDepthReport = 20'000;

/// What was left out comes last, since a library's class has many such methods.
QString finalReport(Exploration exploration, const QString &depths)
{
    const QStringList leftOut = std::exchange(exploration.leftOut, {});
    return explorationSummary(exploration) + u'\n' + depths + u'\n' + leftOut.join(u'\n');
}

} // namespace

ExploreView::ExploreView(Document &document)
    : m_document(document), m_sequences(new SequenceTree(this)), m_mode(new QComboBox),
      m_pruning(new QComboBox), m_depth(new QSpinBox),
      m_onlyTrouble(new QCheckBox(Tr::tr("Only exceptions and failures"))),
      m_open(new QPushButton(icon("machine"), Tr::tr("Open as a Model"))), m_views(new QStackedWidget),
      m_hint(new EmptyHint("tree", Tr::tr("Explore a class that has no model"),
                           Tr::tr("Its methods are called in every order, to see what they do."))),
      m_error(new RunErrorView(Tr::tr("The class could not be explored."))), m_tree(new QTreeView),
      m_report(readOnlyText(Tr::tr("Report")))
{
    m_tree->setAccessibleName(Tr::tr("Sequences"));
    m_tree->setModel(m_sequences);
    m_tree->setUniformRowHeights(true);
    m_tree->setMinimumHeight(spacing::controlHeight);
    m_tree->setColumnWidth(SequenceTree::Call, 280);
    m_tree->setColumnWidth(SequenceTree::Outcome, 340);
    m_report->document()->setDocumentMargin(spacing::wide);
    QSplitter *splitter = splitterOf(Qt::Horizontal, "exploration", {m_tree, m_report});
    splitter->setSizes({740, 520});
    m_results = splitter;
    for (QWidget *view : QList<QWidget *>{m_hint, m_results, m_error})
        m_views->addWidget(view);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createOptionRow());
    layout->addWidget(m_views, 1);

    document.activities().watch(m_runner, Tr::tr("Exploring…"));
    connect(&m_runner, &JobRunner::runningChanged, this, &ExploreView::updateControls);
    connect(&m_runner, &JobRunner::runningChanged, this, &ExploreView::activeChanged);
    connect(&m_runner, &JobRunner::failed, this, [this](const QString &cause) {
        m_error->setCause(cause);
        m_views->setCurrentWidget(m_error);
    });
    connect(&document, &Document::loaded, this, [this] {
        m_runner.cancel();
        showFindings({});
        m_views->setCurrentWidget(m_hint);
    });
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_expanded.insert(int(index.internalId())); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expanded.remove(int(index.internalId())); });
    updateControls();
}

QWidget *ExploreView::createOptionRow()
{
    const auto addChoice = [](QComboBox *combo, const QString &text, int value, const QString &help) {
        combo->addItem(text, value);
        combo->setItemData(combo->count() - 1, help, Qt::ToolTipRole);
    };
    addChoice(m_mode, Tr::tr("Explore"), int(ExploreMode::Explore),
              Tr::tr("Run every order of the methods, one depth at a time"));
    addChoice(m_mode, Tr::tr("Inspect"), int(ExploreMode::Inspect),
              Tr::tr("List the methods, and the number of sequences to expect"));
    addChoice(m_mode, Tr::tr("Validate"), int(ExploreMode::Validate),
              Tr::tr("Explore, and compare with the confirmed outcomes"));
    addChoice(m_mode, Tr::tr("Monkey"), monkeyMode,
              Tr::tr("Make random calls with random text and boundary numbers"));
    addChoice(m_pruning, Tr::tr("A few of each state"), int(Pruning::States),
              Tr::tr("Tell states apart by the class’s true-or-false methods. This finds a machine."));
    addChoice(m_pruning, Tr::tr("Those that change something"), int(Pruning::Repeats),
              Tr::tr("End a sequence that comes to a state already seen"));
    addChoice(m_pruning, Tr::tr("Every sequence"), int(Pruning::None),
              Tr::tr("End only the sequences that raise"));
    m_depth->setRange(0, deepestExploration);
    m_depth->setSpecialValueText(Tr::tr("Auto"));
    setRole(m_open, Role::Quiet);
    m_open->setToolTip(Tr::tr("Open the discovered states and transitions as a new model"));

    connect(m_mode, &QComboBox::currentIndexChanged, this, &ExploreView::updateControls);
    connect(m_onlyTrouble, &QCheckBox::toggled, this, &ExploreView::showTree);
    connect(m_open, &QPushButton::clicked, this, [this] {
        Model model = m_findings.exploration.machine.value_or(Model());
        model.runSettings = m_system.settings;
        emit openRequested(model);
    });
    QWidget *row = rowOf({captioned(Tr::tr("Mode"), m_mode), captioned(Tr::tr("Extend"), m_pruning),
                          captioned(Tr::tr("Depth"), m_depth), m_onlyTrouble, nullptr, m_open},
                         spacing::margin);
    row->layout()->setContentsMargins(spacing::margin, 0, spacing::wide, spacing::tight);
    return row;
}

bool ExploreView::validates() const
{
    return m_mode->currentData() == int(ExploreMode::Validate);
}

bool ExploreView::isMonkey() const
{
    return m_mode->currentData() == monkeyMode;
}

void ExploreView::updateControls()
{
    m_pruning->setEnabled(!isMonkey());
    m_depth->setEnabled(!isMonkey());
    m_onlyTrouble->setVisible(!m_findings.exploration.sequences.isEmpty());
    m_open->setVisible(m_findings.exploration.machine && !isActive());
}

void ExploreView::start(const SystemUnderTest &system, const RecordedOutcomes &recorded)
{
    m_system = system;
    m_expanded = {0};
    showFindings({.report = Tr::tr("Exploring…")});
    if (isMonkey()) {
        m_runner.start([this, options = MonkeyOptions{.system = system}](const JobContext &context) {
            const QString report = monkeyText(runMonkey(options, context.job));
            context.deliver([this, report] { showFindings({.report = report}); });
        });
        return;
    }
    const ExploreOptions options{.system = system,
                                 .mode = ExploreMode(m_mode->currentData().toInt()),
                                 .pruning = Pruning(m_pruning->currentData().toInt()),
                                 .depth = m_depth->value() > 0 ? m_depth->value() : ExploreOptions().depth,
                                 .dimensions = m_document.model().dimensions,
                                 .recorded = recorded};
    m_runner.start([this, options](const JobContext &context) { exploreInBackground(options, context); });
}

// Touches the view only from inside deliveries.
void ExploreView::exploreInBackground(const ExploreOptions &options, const JobContext &context)
{
    const auto deliver = [&](const Exploration &exploration, const QString &report) {
        const Findings findings{
            exploration,
            {exploration.sequences, false},
            {exploration.sequences, true},
            report.trimmed(),
            !std::ranges::all_of(exploration.sequences, &QString::isEmpty, &Sequence::location)};
        context.deliver([this, findings] { showFindings(findings); });
    };
    QString depths;
    const Exploration exploration = explore(options, context.job, [&](const Exploration &soFar) {
        const QString depth = cycleText(soFar);
        depths += depth.size() > longestDepthReport ? depth.left(longestDepthReport) + "…\n" : depth;
        deliver(soFar, depths);
    });
    deliver(exploration, options.mode == ExploreMode::Inspect ? inspectionText(exploration)
                                                              : finalReport(exploration, depths));
    if (options.mode == ExploreMode::Validate)
        context.deliver([this, questions = exploration.questions] { emit validated(questions); });
}

void ExploreView::showFindings(const Findings &findings)
{
    m_findings = findings;
    m_report->setPlainText(findings.report);
    m_tree->setVisible(!findings.exploration.sequences.isEmpty());
    m_views->setCurrentWidget(m_results);
    showTree();
    updateControls();
}

/// A sequence keeps its index as depths are added, so what the tester has unfolded stays so.
void ExploreView::showTree()
{
    m_sequences->set(m_findings.exploration,
                     m_onlyTrouble->isChecked() ? m_findings.trouble : m_findings.all);
    m_tree->setColumnHidden(SequenceTree::Location, !m_findings.hasLocations);
    for (const int sequence : QSet(m_expanded))
        m_tree->expand(m_sequences->indexOf(sequence));
}

} // namespace pathwise
