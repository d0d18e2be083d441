#pragma once

#include "engine/tables/constraints/explainer.h"

namespace pathwise::tables {

/// Words what the solver finds as problems.
class Diagnosis {
public:
    Diagnosis(const CompiledModel &compiled, const Job &job);

    /// For a model without any valid row.
    [[nodiscard]] Problem contradiction();
    /// For values that no row can cover, in model order.
    [[nodiscard]] QList<Problem> deadValues(const std::vector<Choice> &dead);
    [[nodiscard]] QList<Problem> redundantWithouts();
    /// "Because of: …", for values that no valid row has.
    [[nodiscard]] QString reasonAgainst(const std::vector<Choice> &wanted);
    [[nodiscard]] Explainer &explainer();

private:
    [[nodiscard]] QString because(const std::optional<Explanation> &explanation) const;

    const CompiledModel &m_compiled;
    Job m_job;
    std::optional<Explainer> m_explainer;
};

} // namespace pathwise::tables
