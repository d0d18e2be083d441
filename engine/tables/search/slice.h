#pragma once

#include "engine/tables/search/part.h"

namespace pathwise::tables {

/// The uncovered tuples of some sets that end in the same column.
///
/// A tuple is one byte, and those that differ only in the last column are adjacent, so that the gains of
/// eight values are added up in one machine word.
class Slice {
public:
    /// In a view of a row, a cell that covers nothing. It makes any index negative.
    static constexpr int hidden = -(1 << 30);

    struct Set {
        int offset = 0;
        int firstTerm = 0;
        int endTerm = 0;
        int count = 0;
        int uncovered = 0;
        int possible = 0;
    };

    Slice(const Space &space, int column);

    void add(std::span<const int> columns);
    /// Leaves out the tuples that hold an impossible pair.
    void dropExcluded(Oracle &oracle);
    void dropImpossible(Set &set, int index);

    /// For each value of the last column, how many tuples it would cover in the row.
    void countGains(const std::vector<int> &view, std::vector<int> &gains);
    void cover(const std::vector<int> &view);

    [[nodiscard]] std::vector<Set> &sets() { return m_sets; }
    [[nodiscard]] bool isUncovered(const Set &set, int index) const
    {
        return m_tuples[set.offset + index] != 0;
    }
    /// The last column's value comes last.
    void decode(const Set &set, int index, Tuple &tuple) const;
    [[nodiscard]] bool isDone() const { return m_active.empty(); }
    [[nodiscard]] qint64 bytes() const;
    [[nodiscard]] qint64 work() const { return m_work; }

private:
    struct Term {
        int column = 0;
        int stride = 0;
    };

    [[nodiscard]] qint64 runOf(const Set &set, const int *view) const
    {
        qint64 index = set.offset;
        for (int term = set.firstTerm; term < set.endTerm; ++term)
            index += qint64(view[m_terms[term].column]) * m_terms[term].stride;
        return index;
    }

    const Space &m_space;
    int m_column;
    int m_size;
    std::vector<Set> m_sets;
    std::vector<Term> m_terms;
    std::vector<quint8> m_tuples;
    std::vector<int> m_active;
    std::vector<qint64> m_runs;
    qint64 m_work = 0;
};

} // namespace pathwise::tables
