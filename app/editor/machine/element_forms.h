#pragma once

#include "app/editor/machine/form.h"

// What the inspector offers for each kind of selection.
namespace pathwise {

class MachineActions;

void fillMachineForm(Form &form, const MachineActions &actions);
void fillStateForm(Form &form, const MachineActions &actions);
void fillTransitionForm(Form &form, const MachineActions &actions);
void fillSelectionForm(Form &form, const MachineActions &actions);

} // namespace pathwise
