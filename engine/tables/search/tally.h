#pragma once

#include "engine/tables/search/tuple_layout.h"

namespace pathwise::tables {

/// A table with its bookkeeping: how often each tuple is covered, which tuples are not, and for each cell the
/// weight of the tuples that only it covers. So a move is judged without looking at any set.
class Tally {
public:
    static constexpr int maximumRows = 65000;

    struct Missing {
        int tuple = 0;
        int arity = 0;
    };

    Tally(const Space &space, const TupleLayout &layout);

    /// Starts over from a complete table. What it does not cover is impossible.
    void load(const std::vector<Cells> &rows);
    void change(int row, int column, int value);
    void remove(int row);
    void raiseWeight(size_t missing);

    /// Rows keep their numbers when others are removed.
    [[nodiscard]] const std::vector<int> &rows() const { return m_rows; }
    [[nodiscard]] int *cells(int row) { return &m_cells[size_t(row) * m_width]; }
    [[nodiscard]] const int *losses(int row) const { return &m_losses[size_t(row) * m_width]; }
    [[nodiscard]] qint64 lossOf(int row) const { return m_rowLosses[row]; }
    /// A bit for each row that has the value.
    [[nodiscard]] std::span<const quint64> rowsWith(Choice choice) const
    {
        return {&m_holders[m_space.placeOf(choice) * m_words], m_words};
    }

    [[nodiscard]] size_t missingCount() const { return m_missing.size(); }
    [[nodiscard]] std::span<const Choice> missing(size_t index) const
    {
        return {&m_missingCells[index * m_layout.largestArity], size_t(m_missing[index].arity)};
    }
    [[nodiscard]] int missingWeight(size_t index) const { return m_weights[m_missing[index].tuple]; }
    [[nodiscard]] qint64 work() const { return m_work; }

private:
    struct Event {
        const int *entry = nullptr;
        int tuple = 0;
        quint32 others = 0; ///< The tuple's state without the row.
    };

    template <int KnownArity>
    void changeInRun(const TupleLayout::Run &run, int row, Choice from, int value);
    void noteLeaving(const Event &event, int arity, int row, Choice cell);
    void noteEntering(const Event &event, int arity, int row, int column);
    void addLoss(const int *entry, int arity, int row, int column, int amount);
    void flipHolder(int row, Choice choice);
    void loadSet(const int *entry, int arity, int column, const std::vector<int> &byColumn);

    const Space &m_space;
    const TupleLayout &m_layout;
    size_t m_width;
    size_t m_words = 0;
    std::vector<int> m_rows;
    std::vector<int> m_cells;
    std::vector<int> m_losses;
    std::vector<qint64> m_rowLosses;
    std::vector<quint64> m_holders;
    /// The low half counts the rows that cover a tuple. The high half adds up their numbers, and so names
    /// the row when there is only one.
    std::vector<quint32> m_states;
    std::vector<quint16> m_weights;
    std::vector<Missing> m_missing;
    std::vector<Choice> m_missingCells;
    std::vector<Event> m_leaving;
    std::vector<Event> m_entering;
    std::vector<int> m_tuplesOfRows;
    qint64 m_work = 0;
};

} // namespace pathwise::tables
