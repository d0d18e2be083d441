#include "app/editor/combinations/pair_grid.h"

#include "app/editor/combinations/constraint_edits.h"
#include "app/editor/widgets/empty_hint.h"
#include "model/tr.h"

#include <QVBoxLayout>

namespace pathwise {

PairGrid::PairGrid(Document &document)
    : m_document(document),
      m_plot(new PairPlot([this](const PairPlot::Pair &pair) { return PairPlot::Cell{markOf(pair)}; })),
      m_caption(new PairCaption), m_hint(new EmptyHint("grid", {}, {}))
{
    m_plot->setAccessibleName(Tr::tr("Pair grid"));
    m_plot->viewport()->setCursor(Qt::PointingHandCursor);
    setFocusProxy(m_plot);
    m_caption->setLegend({{PairPlot::Mark::Blank, Tr::tr("Allowed")},
                          {PairPlot::Mark::Forbidden, Tr::tr("Forbidden")},
                          {PairPlot::Mark::Impossible, Tr::tr("Ruled out indirectly")}},
                         Tr::tr("Click a pair to forbid or allow it."));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_hint, 1);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_caption);
    m_hint->hide();

    connect(&document, &Document::tableInputsChanged, this, &PairGrid::analyse);
    connect(m_plot, &PairPlot::activated, this, &PairGrid::toggle);
    connect(m_plot, &PairPlot::pointedChanged, this, &PairGrid::describe);
    connect(&m_analyser, &JobRunner::failed, this, [this](const QString &message) {
        show({}, {});
        m_hint->setText(Tr::tr("The pairs cannot be shown"), message);
    });
    document.activities().watch(m_analyser, Tr::tr("Checking pairs…"));
}

void PairGrid::showEvent(QShowEvent *)
{
    if (m_outdated)
        analyse();
}

void PairGrid::analyse()
{
    m_outdated = true;
    if (!isVisible()) {
        m_analyser.cancel();
        return;
    }
    m_analyser.start([this, model = m_document.model()](const JobContext &context) {
        const PairMatrix matrix(model, context.job);
        if (!context.job.stopped())
            context.deliver([this, model, matrix] { show(model, matrix); });
    });
}

void PairGrid::show(const Model &model, const PairMatrix &matrix)
{
    m_outdated = false;
    m_model = model;
    m_matrix = matrix;
    m_plot->setDimensions(matrix.isEmpty() ? QList<Dimension>() : model.dimensions);
    m_hint->setText(Tr::tr("No pairs yet"),
                    Tr::tr("With two dimensions, every pair of their values appears here."));
    m_hint->setVisible(m_plot->isEmpty());
    m_plot->setVisible(!m_plot->isEmpty());
    m_caption->setVisible(!m_plot->isEmpty());
    describe();
}

PairPlot::Mark PairGrid::markOf(const PairPlot::Pair &pair) const
{
    const PairMatrix::State state = m_matrix.at(pair.first, pair.second);
    if (state == PairMatrix::State::Possible)
        return PairPlot::Mark::Blank;
    return state == PairMatrix::State::Forbidden ? PairPlot::Mark::Forbidden : PairPlot::Mark::Impossible;
}

WithoutPart PairGrid::partOf(Choice choice) const
{
    const Dimension &dimension = m_model.dimensions[choice.dimension];
    return {dimension.id, {dimension.values[choice.value].id}};
}

bool PairGrid::clickAllows(const PairPlot::Pair &pair) const
{
    Model trial = m_document.model();
    allowPair(trial, partOf(pair.first), partOf(pair.second));
    return trial.withouts != m_document.model().withouts;
}

// The grid may be an edit behind the document, which therefore decides.
void PairGrid::toggle(const PairPlot::Pair &pair)
{
    const WithoutPart first = partOf(pair.first);
    const WithoutPart second = partOf(pair.second);
    if (partsOf(m_document.model(), valuesOf({first, second})).size() != 2)
        return;
    if (clickAllows(pair))
        m_document.edit(Tr::tr("Allow Pair"), [&](Model &model) { allowPair(model, first, second); });
    else if (markOf(pair) == PairPlot::Mark::Blank || m_outdated)
        m_document.edit(Tr::tr("Forbid Pair"), [&](Model &model) { forbidPair(model, first, second); });
    else
        m_document.announce(
            Tr::tr("This pair is ruled out by something else. The line below the grid says what."));
}

void PairGrid::describe()
{
    const std::optional<PairPlot::Pair> pair = m_plot->pointedPair();
    if (!pair) {
        m_caption->showLegend();
        return;
    }
    const Combination combination{pair->first, pair->second};
    if (markOf(*pair) == PairPlot::Mark::Blank)
        m_caption->describe(m_model, combination, Tr::tr("Allowed. Click to forbid it."));
    else if (clickAllows(*pair))
        m_caption->describe(m_model, combination, Tr::tr("Forbidden. Click to allow it."));
    else
        m_caption->explain(m_model, combination);
}

} // namespace pathwise
