#pragma once

#include "engine/random.h"
#include "engine/tables/table.h"

#include <set>

namespace pathwise::test {

/// Judges tables of a small model by listing every row. Shares nothing with the generator or the verifier.
class BruteForce {
public:
    using Values = std::vector<Choice>;

    explicit BruteForce(const Model &model);

    [[nodiscard]] const std::vector<Row> &validRows() const { return m_validRows; }
    /// The required combinations that these rows cover.
    [[nodiscard]] std::set<Values> coveredBy(const std::vector<Row> &rows, int strength) const;
    [[nodiscard]] std::set<Values> possible(int strength) const { return coveredBy(m_validRows, strength); }
    [[nodiscard]] bool isPossible(const Combination &combination) const;
    [[nodiscard]] bool canComplete(const Row &partial) const;
    /// The first invalid row or missing combination, or an empty string.
    [[nodiscard]] QString fault(const QList<Row> &rows, int strength) const;

private:
    [[nodiscard]] bool isRequired(unsigned set, int strength) const;
    [[nodiscard]] unsigned invalidCells(const Row &row) const;

    Model m_model;
    std::vector<Row> m_validRows;
};

/// A small model, with any of withouts, rules, nesting, invalid values, weights, aliases and groups.
[[nodiscard]] Model randomModel(Random &random);
/// Dimensions D0, D1, … of these sizes, with values v0, v1, …
[[nodiscard]] Model modelOfSizes(const QList<int> &sizes);
[[nodiscard]] TableOptions optionsOf(int strength, Effort effort = Effort::Quick);

} // namespace pathwise::test
