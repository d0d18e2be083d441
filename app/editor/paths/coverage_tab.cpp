#include "app/editor/paths/coverage_tab.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/first_tests_slider.h"
#include "app/editor/widgets/summary_line.h"
#include "engine/drawing/machine_graph.h"
#include "engine/paths/visits.h"
#include "model/tr.h"

#include <QCheckBox>

namespace pathwise {
namespace {

void summariseVisits(SummaryLine &line, const Visits &visits)
{
    using Tone = SummaryLine::Tone;
    const bool whole = visits.statesVisited == visits.stateCount;
    line.setSummary(
        Tr::tr("%L1 of %n transition(s)", nullptr, visits.transitionCount).arg(visits.transitionsVisited),
        {{Tr::tr("%L1 of %n state(s)", nullptr, visits.stateCount).arg(visits.statesVisited),
          whole ? Tone::Good : Tone::Warning},
         {Tr::tr("deeper colour, more visits")}});
}

} // namespace

CoverageTab::CoverageTab(MachineEditor &editor, QWidget *parent)
    : GraphTab(editor.document(), Tr::tr("Coverage"), "coverage", parent), m_editor(editor),
      m_summary(new SummaryLine), m_slider(new FirstTestsSlider),
      m_allMachines(new QCheckBox(Tr::tr("All machines")))
{
    m_summary->setContentsMargins(spacing::margin, 0, spacing::margin, spacing::tight);
    QWidget *controls = rowOf({m_slider, m_allMachines}, spacing::wide);
    controls->setContentsMargins(spacing::margin, spacing::tight, spacing::margin, spacing::normal);
    addCompanion(m_summary, true);
    addCompanion(controls, false);

    const auto redrawWhole = [this] {
        view().fit();
        invalidate();
    };
    connect(&document().suite(), &ResultState::changed, this, &CoverageTab::invalidate);
    connect(m_slider, &FirstTestsSlider::countChanged, this, &CoverageTab::invalidate);
    connect(m_allMachines, &QCheckBox::toggled, this, redrawWhole);
    connect(&editor, &MachineEditor::switched, this, [this, redrawWhole] {
        if (!m_allMachines->isChecked())
            redrawWhole();
    });
    connect(&view(), &GraphView::nodeClicked, this,
            [this](int node) { emit elementChosen(view().graph().nodes[node].element); });
    connect(&view(), &GraphView::edgeClicked, this,
            [this](int edge) { emit elementChosen(view().graph().edges[edge].element); });
}

void CoverageTab::rebuild()
{
    const std::shared_ptr<const PathSuite> suite = document().suite().get();
    const Model model = document().suite().model();
    const int shown = indexOfId(model.machines, m_editor.machine().id);
    if (!suite || shown < 0 || model.machines[shown].states.isEmpty()) {
        showHint(Tr::tr("No tests yet"),
                 Tr::tr("Once there are paths, this shows how often they pass each state and transition."));
        return;
    }
    if (document().suite().isStale())
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setTotal(int(suite->tests.size()));
    m_allMachines->setVisible(model.machines.size() > 1);
    const int machine = m_allMachines->isChecked() ? allMachines : shown;
    startWork([this, suite, model, machine, count = m_slider->count(),
               frame = m_frame](const JobContext &context) mutable {
        if (const Graph bare = coverageGraph(model, {}, machine); bare != frame.graph) {
            const std::optional<Layout> layout = layOut(bare, context.job);
            if (!layout)
                return;
            frame = {bare, *layout};
        }
        const Visits visits = countVisits(model, suite->tests, count);
        context.deliver([this, frame, visits, graph = coverageGraph(model, visits, machine)] {
            m_frame = frame;
            if (document().suite().isStale())
                return;
            summariseVisits(*m_summary, visits);
            showGraph(graph, frame.layout);
        });
    });
}

} // namespace pathwise
