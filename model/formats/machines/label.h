#pragma once

#include "model/machine.h"

// The labels that GraphWalker reads from yEd and DOT drawings. Each field is optional, in any order:
//
//     state:       Name  SHARED:Name  INIT: a=0; b=1;  REQTAG:R1, R2  BLOCKED
//     transition:  Name  [guard]  / a++; b=1;  REQTAG:R1  BLOCKED  weight=0.3  dependency=80
namespace pathwise {

/// Gives the scripts after INIT, which belong to the machine and run once.
QStringList applyStateLabel(State &state, const QString &label);
void applyTransitionLabel(Transition &transition, const QString &label);

/// "Start" in any letter case: no state, but the place from which the start transition is drawn.
[[nodiscard]] bool isStartLabel(const QString &label);

} // namespace pathwise
