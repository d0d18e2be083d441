#include "app/editor/machine/marking.h"

#include "app/editor/paths/path_engine.h"
#include "model/tr.h"

namespace pathwise {
namespace {

void putMark(Marks &marks, ElementId element, Mark::Kind kind, const QString &note = {})
{
    Mark &mark = marks[element];
    mark.kind = std::max(mark.kind, kind);
    if (!note.isEmpty())
        mark.notes.append(note);
}

template <typename Id>
void markOutcomes(Marks &marks, const QHash<Id, Outcome> &outcomes)
{
    const QString passed = Tr::tr("Passed in the last run.");
    const QString failed = Tr::tr("Failed in the last run.");
    for (const auto &[id, outcome] : outcomes.asKeyValueRange()) {
        const bool good = outcome == Outcome::Passed;
        putMark(marks, int(id), good ? Mark::Kind::Passed : Mark::Kind::Failed, good ? passed : failed);
    }
}

void markUncovered(Marks &marks, const Model &model, const PathSuite &suite)
{
    for (const Uncovered &uncovered : suite.uncovered) {
        const ElementId element = int(uncovered.in(model).id);
        const bool intended =
            uncovered.cause == Uncovered::Cause::Blocked || uncovered.cause == Uncovered::Cause::NotVisited;
        if (!intended && marks.value(element).kind < Mark::Kind::Uncovered)
            putMark(marks, element, Mark::Kind::Uncovered, Tr::tr("Not covered: %1.").arg(uncovered.reason));
    }
}

} // namespace

Marks marksOf(const PathEngine &engine)
{
    Document &document = engine.document();
    Marks marks;
    for (const Problem &problem : document.problems().all()) {
        if (problem.subject.kind == Subject::Kind::State
            || problem.subject.kind == Subject::Kind::Transition) {
            const bool error = problem.severity == Problem::Severity::Error;
            putMark(marks, problem.subject.id, error ? Mark::Kind::Error : Mark::Kind::Warning,
                    problem.message);
        }
    }
    const MachineAnalysis &analysis = engine.analysis();
    for (const StateId state : analysis.deadEnds)
        putMark(marks, int(state), Mark::Kind::DeadEnd);
    for (const StateId state : analysis.unreachableStates)
        putMark(marks, int(state), Mark::Kind::Unreachable);
    for (const TransitionId transition : analysis.unreachableTransitions)
        putMark(marks, int(transition), Mark::Kind::Unreachable);
    if (const std::shared_ptr<const PathSuite> suite = document.suite().get())
        markUncovered(marks, document.suite().model(), *suite);
    markOutcomes(marks, document.runMarks().states);
    markOutcomes(marks, document.runMarks().transitions);
    return marks;
}

} // namespace pathwise
