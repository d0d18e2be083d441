#pragma once

#include "engine/paths/generator.h"
#include "tests/support/fixtures.h"

namespace pathwise::test {

/// The events with spaces between, and `!` before a refused one.
inline QString eventsOf(const Model &model, const Path &test)
{
    QStringList events;
    for (const Step &step : test.steps)
        events << (step.refused ? "!" : "") + step.in(model).event;
    return events.join(' ');
}

/// Sorted.
inline QStringList testsOf(const Model &model, const PathSettings &settings = {})
{
    QStringList tests;
    for (const Path &test : generatePaths(model, settings).tests)
        tests << eventsOf(model, test);
    tests.sort();
    return tests;
}

/// Each as "event: reason".
inline QStringList reasonsOf(const Model &model, const PathSuite &suite)
{
    QStringList reasons;
    for (const Uncovered &uncovered : suite.uncovered)
        reasons << uncovered.in(model).event + ": " + uncovered.reason;
    return reasons;
}

/// The first transition of the first machine that has this event.
inline Transition &transitionOn(Model &model, const QString &event)
{
    return *std::ranges::find(model.machines[0].transitions, event, &Transition::event);
}

inline State &stateCalled(Model &model, const QString &name)
{
    return *std::ranges::find(model.machines[0].states, name, &State::name);
}

/// A stored test from the first state of the first machine.
inline PathTest storedPathOf(Model &model, int id, const QString &events, bool pinned)
{
    PathTest test{TestId{id}, model.machines[0].states[0].id};
    for (const QString &event : events.split(' '))
        test.steps << transitionOn(model, event).id;
    test.pinned = pinned;
    return test;
}

} // namespace pathwise::test
