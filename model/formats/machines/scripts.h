#pragma once

#include "model/model.h"

// Brings the JavaScript of other tools' guards and actions into the expression language, which takes its
// usual forms as they are. A script outside the language is kept as text, for validation to report.
namespace pathwise {

inline const QString globalMark = QStringLiteral("global.");

[[nodiscard]] QString importedGuard(const QString &script);
/// One action that runs the scripts in turn.
[[nodiscard]] QString importedAction(const QStringList &scripts);

/// GraphWalker runs a script with `global.` anywhere in it wholly on the common variables.
[[nodiscard]] QString withGlobalScope(const QString &script);

/// Takes the scripts that each machine runs once before a test. Plain first assignments become first values
/// and the rest its setup. Then declares every other variable that an action assigns.
void declareVariables(Model &model, const QList<QStringList> &setupScripts);

} // namespace pathwise
