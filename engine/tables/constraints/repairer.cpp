#include "engine/tables/constraints/repairer.h"

#include <algorithm>

namespace pathwise::tables {

namespace {
constexpr size_t deepestRepair = 400;
constexpr int triesPerCell = 2;
} // namespace

Repairer::Repairer(const Space &space, quint64 seed) : m_space(space), m_random(seed), m_held(space.width())
{
}

bool Repairer::force(int *row, std::span<const Choice> wanted, const Bounds &bounds, int deadEnds)
{
    m_row = row;
    m_bounds = bounds;
    m_deadEnds = deadEnds;
    m_changes.clear();
    for (const auto [column, value] : wanted) {
        m_held[column] = 1;
        if (row[column] != value)
            m_changes.push_back({column, std::exchange(row[column], value)});
    }
    Outlook outlook = Outlook::Valid;
    for (size_t change = 0; change < m_changes.size() && outlook != Outlook::Hopeless; ++change)
        outlook = std::max(outlook, outlookOf(m_changes[change].dimension));
    m_refuted = outlook == Outlook::Hopeless;
    const bool done = outlook == Outlook::Valid || (!m_refuted && mendFrom(0, 0));

    for (const Choice choice : wanted)
        m_held[choice.dimension] = 0;
    for (const Choice change : m_changes)
        m_held[change.dimension] = 0;
    if (!done)
        undo(row);
    return done;
}

void Repairer::undo(int *row)
{
    for (const auto [column, value] : m_changes)
        row[column] = value;
    m_changes.clear();
}

inline bool Repairer::accepts(int program)
{
    const int *nodes = m_space.nodes().data();
    int tests = 1;
    for (; program >= 0; ++tests)
        program = nodes[program + 1 + m_row[nodes[program]]];
    m_work += tests;
    return program == accept;
}

Repairer::Outlook Repairer::outlookOf(int column)
{
    const int *nodes = m_space.nodes().data();
    Outlook outlook = Outlook::Valid;
    for (int program : m_space.threats({column, m_row[column]})) {
        if (accepts(program))
            continue;
        while (program >= 0 && isHeld(nodes[program]))
            program = nodes[program + 1 + m_row[nodes[program]]];
        if (program < 0)
            return Outlook::Hopeless;
        outlook = Outlook::Broken;
    }
    return outlook;
}

// What an earlier change threatens stays accepted, or is among the threats of a later change.
bool Repairer::mendFrom(size_t change, size_t threat)
{
    for (; change < m_changes.size(); ++change, threat = 0) {
        const int column = m_changes[change].dimension;
        const std::vector<int> &threats = m_space.threats({column, m_row[column]});
        for (; threat < threats.size(); ++threat) {
            if (!accepts(threats[threat]))
                return m_changes.size() < deepestRepair && mend(threats[threat], change, threat);
        }
    }
    return true;
}

bool Repairer::mend(int program, size_t change, size_t threat)
{
    const int *nodes = m_space.nodes().data();
    const size_t first = m_paths.size();
    for (int node = program; node >= 0; node = nodes[node + 1 + m_row[nodes[node]]]) {
        if (!isHeld(nodes[node]))
            m_paths.push_back(node);
    }
    const size_t last = m_paths.size();
    std::span path(m_paths.data() + first, last - first);
    m_work += 10 + 4 * std::ssize(path);
    m_random.shuffle(path);
    if (m_bounds.costs) {
        // An insertion sort, as the standard one may order ties differently from one library to the next.
        const auto costOf = [&](int node) { return m_bounds.costs[nodes[node]]; };
        for (auto next = path.begin(); next != path.end(); ++next)
            std::rotate(std::ranges::upper_bound(path.begin(), next, costOf(*next), {}, costOf), next,
                        next + 1);
    }

    bool done = false;
    // First the changes that satisfy the program at once, then those that only lead it elsewhere.
    for (const bool atOnce : {true, false}) {
        for (size_t place = first; place < last && !done && m_deadEnds >= 0; ++place) {
            const int node = m_paths[place];
            const int column = nodes[node];
            const int size = m_space.size(column);
            const int old = m_row[column];
            const int deadEndsBefore = m_deadEnds;
            int value = m_bounds.guide ? m_bounds.guide[column] : m_random.below(size);
            for (int left = m_bounds.guide ? 1 : size;
                 left > 0 && !done && m_deadEnds >= 0 && deadEndsBefore - m_deadEnds < triesPerCell;
                 --left, value = value + 1 < size ? value + 1 : 0) {
                const int child = nodes[node + 1 + value];
                if (child == nodes[node + 1 + old] || (child == reject && !m_bounds.guide))
                    continue;
                m_row[column] = value;
                const bool satisfies = accepts(child);
                m_row[column] = old;
                done = satisfies == atOnce && tryValue({column, value}, change, threat);
            }
        }
    }
    m_paths.resize(first);
    return done;
}

bool Repairer::tryValue(Choice choice, size_t change, size_t threat)
{
    const int column = choice.dimension;
    m_held[column] = 1;
    m_changes.push_back({column, std::exchange(m_row[column], choice.value)});
    if (outlookOf(column) != Outlook::Hopeless) {
        if (mendFrom(change, threat))
            return true;
        --m_deadEnds;
    }
    m_row[column] = m_changes.back().value;
    m_changes.pop_back();
    m_held[column] = 0;
    return false;
}

} // namespace pathwise::tables
