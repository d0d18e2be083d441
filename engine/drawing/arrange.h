#pragma once

#include "engine/job.h"
#include "model/machine.h"

#include <QHash>
#include <QSizeF>

namespace pathwise {

struct ArrangeOptions {
    QHash<StateId, QSizeF> sizes; ///< Of the states as the canvas draws them. A missing one fits its name.
    QSizeF pane{600, 550};        ///< Of the layouts tried, the one that fills this best is taken.
};

/// The machine with a new position for every state, leaving room for labels. A transition whose way is
/// blocked by another state gets a bend; the others lose theirs. Blocks like layOut(), and gives nothing
/// after a stop.
[[nodiscard]] std::optional<Machine> arranged(const Machine &machine, const ArrangeOptions &options = {},
                                              const Job &job = {});

} // namespace pathwise
