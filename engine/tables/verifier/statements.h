#pragma once

#include "model/expression/node.h"
#include "model/model.h"

#include <map>

namespace pathwise::tables {

/// What a model says about rows, bound to positions and otherwise as the user wrote it.
struct Statements {
    explicit Statements(const Model &model);

    /// What is wrong with the row, as a sentence; empty for a valid row.
    [[nodiscard]] QString fault(const Model &model, const Row &row) const;

    std::vector<Node> withouts;   ///< For each of the model's, what is True of a row that it forbids.
    std::vector<Node> rules;      ///< For each of the model's. One with errors is True.
    std::map<int, Node> nestings; ///< By dimension.
};

} // namespace pathwise::tables
