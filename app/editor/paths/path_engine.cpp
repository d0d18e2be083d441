#include "app/editor/paths/path_engine.h"

#include "model/tr.h"
#include "model/validation.h"

#include <QScopedValueRollback>

namespace pathwise {

namespace {

/// A run of keystrokes is one edit to the tester, so what the first of them changed stays marked.
std::shared_ptr<const PathSuite> withChangesOf(const PathSuite &earlier,
                                               const std::shared_ptr<const PathSuite> &suite)
{
    QHash<TestId, Path::Change> changes;
    for (const Path &test : earlier.tests) {
        if (test.change != Path::Change::Same)
            changes.insert(test.id, test.change);
    }
    if (changes.isEmpty())
        return suite;
    const auto marked = std::make_shared<PathSuite>(*suite);
    for (Path &test : marked->tests)
        test.change = changes.value(test.id, test.change);
    return marked;
}

} // namespace

bool hasStates(const Model &model)
{
    return std::ranges::any_of(model.machines,
                               [](const Machine &machine) { return !machine.states.isEmpty(); });
}

PathEngine::PathEngine(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    document.activities().watch(m_generator, Tr::tr("Finding paths…"));
    document.activities().watch(m_analyser, Tr::tr("Checking the machine…"));
    connect(&document, &Document::pathInputsChanged, this, &PathEngine::restart);
    connect(&document, &Document::loaded, this, [this] {
        m_analysis = {};
        m_failure.clear();
    });
    connect(&m_generator, &JobRunner::failed, this, &PathEngine::giveUp);
    connect(&m_analyser, &JobRunner::failed, this, [this](const QString &message) {
        m_document.problems().set("analysis", {{.message = message}});
    });
    restart();
}

void PathEngine::restart()
{
    if (m_adopting)
        return;
    if (hasStates(m_document.model())) {
        generate(StoredPaths::Repair);
        analyse();
        return;
    }
    m_generator.cancel();
    m_analyser.cancel();
    m_analysis = {};
    m_document.problems().set("machines", {});
    m_document.problems().set("analysis", {});
    giveUp({});
    emit analysed();
}

void PathEngine::optimise()
{
    if (!hasStates(m_document.model()))
        return;
    m_document.suite().setStale(true);
    generate(StoredPaths::Fresh);
}

void PathEngine::generate(StoredPaths stored)
{
    m_generator.start([this, stored, model = m_document.engineInput()](const JobContext &context) {
        const auto suite =
            std::make_shared<const PathSuite>(generatePaths(model, model.pathSettings, context.job, stored));
        context.deliver([this, suite, stored] { adopt(suite, stored); });
    });
}

void PathEngine::adopt(const std::shared_ptr<const PathSuite> &suite, StoredPaths stored)
{
    if (suite->status == PathSuite::Status::Complete) {
        if (stored == StoredPaths::Fresh) {
            const QScopedValueRollback adopting(m_adopting, true);
            m_document.edit(Tr::tr("Optimise"), [&](Model &model) { storePaths(model, *suite); });
        }
        Model model = m_document.engineInput();
        storePaths(model, *suite);
        m_document.storePaths(model.paths);
    }
    m_failure.clear();
    m_document.problems().set("paths", suite->problems);
    const QUndoStack &history = m_document.undoStack();
    const bool sameStep = std::exchange(m_step, history.index()) == history.index();
    const std::shared_ptr<const PathSuite> old = m_document.suite().get();
    m_document.suite().set(m_document.model(), sameStep && old ? withChangesOf(*old, suite) : suite);
}

void PathEngine::giveUp(const QString &failure)
{
    m_failure = failure;
    m_document.problems().set(
        "paths", failure.isEmpty()
                     ? QList<Problem>()
                     : QList<Problem>{{.message = failure, .subject = {Subject::Kind::PathTest}}});
    m_document.suite().clear();
}

void PathEngine::analyse()
{
    m_analyser.start([this, model = m_document.model()](const JobContext &context) {
        context.deliver(
            [this, problems = validateMachines(model)] { m_document.problems().set("machines", problems); });
        context.deliver([this, analysis = analyseMachines(model, context.job)] {
            m_analysis = analysis;
            m_document.problems().set("analysis", analysis.problems);
            emit analysed();
        });
    });
}

} // namespace pathwise
