#pragma once

#include "model/expression/evaluator.h"
#include "model/model.h"

#include <map>

namespace pathwise::tables {

/// What a model says about rows, bound to positions and otherwise as the user wrote it.
struct Statements {
    /// A without or a rule.
    struct Ban {
        Node node;
        Truth breaking = Truth::False;
        std::vector<int> dimensions; ///< Those that it reads, ascending.

        [[nodiscard]] bool forbids(const Row &row) const { return truthOf(node, row) == breaking; }
    };

    explicit Statements(const Model &model);

    /// What is wrong with the row, as a sentence; empty for a valid row.
    [[nodiscard]] QString fault(const Model &model, const Row &row) const;
    /// The same, leaving aside the bans.
    [[nodiscard]] QString faultInCells(const Model &model, const Row &row) const;

    std::vector<Ban> bans;        ///< The model's withouts, then its rules. One with errors forbids nothing.
    std::map<int, Node> nestings; ///< By dimension.
};

} // namespace pathwise::tables
