#include "engine/tables/constraints/explainer.h"

#include <algorithm>

namespace pathwise::tables {

Explainer::Explainer(const CompiledModel &compiled, std::stop_token stop)
    : m_compiled(compiled), m_sources(compiled.activeSources()),
      m_solver(compiled.space, std::move(stop), compiled.sourceCount())
{
}

std::optional<Explanation> Explainer::explain(std::span<const Choice> wanted)
{
    return explain(wanted, m_sources);
}

std::optional<Explanation> Explainer::explain(std::span<const Choice> wanted, std::vector<int> sources)
{
    if (m_solver.solve(wanted, sources))
        return std::nullopt;
    const std::vector<int> all = sources;
    const auto keepBlamed = [this](std::vector<int> &list) {
        std::erase_if(list, [this](int source) { return !m_solver.blamesSource(source); });
    };
    const auto shrunk = [&](std::vector<int> needed) {
        keepBlamed(needed);
        for (const int source : std::vector(needed)) {
            std::vector<int> fewer = needed;
            if (std::erase(fewer, source) > 0 && !m_solver.solve(wanted, fewer)) {
                keepBlamed(fewer);
                needed = std::move(fewer);
            }
        }
        return needed;
    };
    sources = shrunk(all);

    // A shorter reason lacks some part of this one, so look for a proof without each.
    constexpr size_t longestReasonToBetter = 12;
    for (size_t place = 0; sources.size() > 1 && place < std::min(sources.size(), longestReasonToBetter);
         ++place) {
        std::vector<int> others = all;
        std::erase(others, sources[place]);
        if (m_solver.solve(wanted, others))
            continue;
        if (others = shrunk(others); others.size() < sources.size())
            sources = others;
    }
    return m_compiled.explanationOf(sources);
}

std::vector<Choice> Explainer::conflictAmong(std::vector<Choice> wanted)
{
    if (!m_solver.solve(wanted, m_sources))
        std::erase_if(wanted, [this](Choice choice) { return !m_solver.blames(choice); });
    return wanted;
}

} // namespace pathwise::tables
