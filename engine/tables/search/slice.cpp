#include "engine/tables/search/slice.h"

#include <QtEndian>

#include <algorithm>

namespace pathwise::tables {

namespace {
constexpr int lanes = 8;
constexpr size_t fullLane = 255;
} // namespace

Slice::Slice(const Space &space, int column)
    : m_space(space), m_column(column), m_size(space.realSize(column)), m_tuples(lanes, 1)
{
}

void Slice::add(std::span<const int> columns)
{
    // The array always ends in a word of padding, which countGains() may read.
    Set set{.offset = int(m_tuples.size()) - lanes, .firstTerm = int(m_terms.size()), .count = m_size};
    for (const int column : columns) {
        if (column != m_column) {
            m_terms.push_back({column, set.count});
            set.count *= m_space.realSize(column);
        }
    }
    set.endTerm = int(m_terms.size());
    set.uncovered = set.possible = set.count;
    m_tuples.resize(m_tuples.size() + set.count, 1);
    m_active.push_back(int(m_sets.size()));
    m_sets.push_back(set);
}

qint64 Slice::bytes() const
{
    constexpr qint64 perSet = sizeof(Set) + sizeof(int) + sizeof(qint64);
    return std::ssize(m_tuples) + std::ssize(m_sets) * perSet + std::ssize(m_terms) * qint64(sizeof(Term));
}

void Slice::dropImpossible(Set &set, int index)
{
    const int wasThere = std::exchange(m_tuples[set.offset + index], 0);
    set.uncovered -= wasThere;
    set.possible -= wasThere;
}

void Slice::dropExcluded(Oracle &oracle)
{
    std::vector<Term> terms;
    for (Set &set : m_sets) {
        if (set.endTerm - set.firstTerm < 2)
            continue;
        terms.assign(m_terms.begin() + set.firstTerm, m_terms.begin() + set.endTerm);
        terms.push_back({m_column, 1});
        for (size_t second = 1; second < terms.size(); ++second) {
            for (const Term first : std::span(terms).first(second)) {
                const auto [low, high] = std::minmax(
                    first, terms[second], [](Term one, Term other) { return one.column < other.column; });
                const std::vector<quint8> &excluded = oracle.exclusions(low.column, high.column);
                const int lowSize = m_space.realSize(low.column);
                const int highSize = m_space.realSize(high.column);
                for (int index = 0; index < set.count && !excluded.empty(); ++index) {
                    if (excluded[index / low.stride % lowSize * highSize + index / high.stride % highSize])
                        dropImpossible(set, index);
                }
            }
        }
    }
}

void Slice::countGains(const std::vector<int> &view, std::vector<int> &gains)
{
    m_runs.resize(m_active.size());
    size_t runCount = 0;
    for (const int active : m_active) {
        m_runs[runCount] = runOf(m_sets[active], view.data());
        runCount += m_runs[runCount] >= 0 ? 1 : 0;
    }
    gains.assign(m_size, 0);
    for (int first = 0; first < m_size; first += lanes) {
        for (size_t start = 0; start < runCount; start += fullLane) {
            quint64 sums = 0;
            for (size_t run = start; run < std::min(runCount, start + fullLane); ++run)
                sums += qFromLittleEndian<quint64>(m_tuples.data() + m_runs[run] + first);
            for (int value = first; value < std::min(m_size, first + lanes); ++value, sums >>= 8)
                gains[value] += int(sums & fullLane);
        }
    }
    m_work += qint64(m_active.size()) * (1 + m_size / lanes) + m_size;
}

void Slice::cover(const std::vector<int> &view)
{
    const int value = view[m_column];
    if (value == hidden)
        return;
    quint8 *tuples = m_tuples.data();
    size_t stillActive = 0;
    for (const int active : m_active) {
        Set &set = m_sets[active];
        if (const qint64 run = runOf(set, view.data()); run >= 0)
            set.uncovered -= std::exchange(tuples[run + value], 0);
        m_active[stillActive] = active;
        stillActive += set.uncovered > 0 ? 1 : 0;
    }
    m_work += std::ssize(m_active);
    m_active.resize(stillActive);
}

void Slice::decode(const Set &set, int index, Tuple &tuple) const
{
    tuple.clear();
    for (const Term term : std::span(m_terms).subspan(set.firstTerm, set.endTerm - set.firstTerm))
        tuple.push_back({term.column, index / term.stride % m_space.realSize(term.column)});
    tuple.push_back({m_column, index % m_size});
}

} // namespace pathwise::tables
