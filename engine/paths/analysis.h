#pragma once

#include "engine/job.h"
#include "engine/paths/suite.h"

namespace pathwise {

struct MachineAnalysis {
    /// What only a walk can find; validateMachines() has the rest. Unreachable states and transitions, dead
    /// ends, overlapping guards, failing guards and actions, and broken invariants with their shortest path.
    QList<Problem> problems;

    // For marks on the drawing. The first two hold only what is proven.
    QList<StateId> unreachableStates;
    QList<TransitionId> unreachableTransitions;
    QList<StateId> deadEnds; ///< Reached, not final, and with no way on.

    QList<Path> counterexamples; ///< A shortest path for each broken invariant.
    bool exhaustive = true;      ///< False if the search budget ran out, or the job was stopped.

    bool operator==(const MachineAnalysis &) const = default;
};

[[nodiscard]] MachineAnalysis analyseMachines(const Model &model, const Job &job = {});

} // namespace pathwise
