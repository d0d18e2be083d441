#pragma once

#include "app/cli/console.h"
#include "engine/tables/table.h"

namespace pathwise::cli {

/// `--strength`, `--effort`, `--time-limit`, `--keep` and `--memory`, without `--seed` and `--fresh`, which
/// paths have too.
[[nodiscard]] QList<QCommandLineOption> tableOptions();

/// Generates the table that tableOptions(), `--seed` and `--fresh` ask for, and leaves the settings used in
/// the model. Prints the problems and the rejected tests. Gives nothing after an error among them.
[[nodiscard]] std::optional<Table> generateTableFor(const Arguments &arguments, ModelFile &file);

} // namespace pathwise::cli
