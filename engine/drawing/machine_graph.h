#pragma once

#include "engine/drawing/graph.h"
#include "engine/paths/visits.h"

namespace pathwise {

inline constexpr int allMachines = -1;

/// The machine at this index; or all of them, each in a frame, with links between their shared states.
[[nodiscard]] Graph machineGraph(const Model &model, int machine = allMachines);

/// machineGraph(), deeper in colour and thicker with more visits, and with each count in its label.
/// What has no visit is red and dashed, and says so.
[[nodiscard]] Graph coverageGraph(const Model &model, const Visits &visits, int machine = allMachines);

/// The looks that coverageGraph() gives, to recolour without a new layout. `most` is the highest count.
[[nodiscard]] Look stateLook(qint64 visits, qint64 most);
[[nodiscard]] Look transitionLook(qint64 visits, qint64 most);

} // namespace pathwise
