#include "engine/tables/search/tally.h"

#include <algorithm>
#include <numeric>

namespace pathwise::tables {

namespace {

constexpr quint32 countMask = 0xffff;
constexpr int ownerShift = 16;
constexpr int heaviest = 30000;
constexpr int workPerEvent = 6;

quint32 tagOf(int row)
{
    return (quint32(row) << ownerShift) + 1;
}

/// The tuple that the row has in the entry's set, if the entry's own column had its first value.
int baseOf(const int *entry, int arity, const int *cells)
{
    int tuple = entry[0];
    for (int other = 1; other < arity; ++other)
        tuple += cells[entry[2 * other]] * entry[2 * other + 1];
    return tuple;
}

} // namespace

Tally::Tally(const Space &space, const TupleLayout &layout)
    : m_space(space), m_layout(layout), m_width(space.width()), m_leaving(layout.longestRun + 1),
      m_entering(layout.longestRun + 1)
{
}

void Tally::load(const std::vector<Cells> &rows)
{
    m_rows.resize(rows.size());
    std::iota(m_rows.begin(), m_rows.end(), 0);
    m_words = rows.size() / 64 + 1;
    m_holders.assign(m_words * m_space.valueCount(), 0);
    m_cells.clear();
    std::vector<int> byColumn(rows.size() * m_width);
    for (const int row : m_rows) {
        m_cells.insert(m_cells.end(), rows[row].begin(), rows[row].end());
        for (int column = 0; column < m_space.width(); ++column) {
            flipHolder(row, {column, rows[row][column]});
            byColumn[column * rows.size() + row] = rows[row][column];
        }
    }
    m_losses.assign(m_cells.size(), 0);
    m_rowLosses.assign(rows.size(), 0);
    m_missing.clear();
    m_missingCells.clear();
    m_weights.assign(m_layout.tupleCount, 1);
    m_states.assign(m_layout.tupleCount, 0);
    for (const int tuple : m_layout.inapplicable)
        m_states[tuple] = 2;

    m_tuplesOfRows.resize(rows.size());
    for (int column = 0; column < m_space.width(); ++column) {
        for (const TupleLayout::Run &run : m_layout.runs[column]) {
            for (size_t place = 0; run.leads && place < run.entries.size(); place += 2 * size_t(run.arity))
                loadSet(&run.entries[place], run.arity, column, byColumn);
        }
    }
    // Halfway through a move of several cells, a row may hold an impossible tuple. It must not count.
    std::ranges::replace(m_states, 0U, 2U);
    m_work += m_layout.setCount * std::ssize(rows) + m_layout.tupleCount / 4;
}

void Tally::loadSet(const int *entry, int arity, int column, const std::vector<int> &byColumn)
{
    const int rowCount = int(m_rows.size());
    int *tuples = m_tuplesOfRows.data();
    std::fill_n(tuples, rowCount, entry[0]);
    for (int term = 0; term < arity; ++term) {
        const int *values = &byColumn[size_t(term == 0 ? column : entry[2 * term]) * rowCount];
        const int stride = entry[2 * term + 1];
        for (int row = 0; row < rowCount; ++row)
            tuples[row] += values[row] * stride;
    }
    for (int row = 0; row < rowCount; ++row)
        m_states[tuples[row]] += tagOf(row);
    for (int row = 0; row < rowCount; ++row) {
        if ((m_states[tuples[row]] & countMask) == 1)
            addLoss(entry, arity, row, column, 1);
    }
}

void Tally::flipHolder(int row, Choice choice)
{
    m_holders[m_space.placeOf(choice) * m_words + row / 64] ^= quint64(1) << (row % 64);
}

inline void Tally::addLoss(const int *entry, int arity, int row, int column, int amount)
{
    int *losses = &m_losses[row * m_width];
    losses[column] += amount;
    for (int other = 1; other < arity; ++other)
        losses[entry[2 * other]] += amount;
    m_rowLosses[row] += amount;
}

inline void Tally::noteLeaving(const Event &event, int arity, int row, Choice cell)
{
    const bool isLost = (event.others & countMask) == 0;
    const int weight = m_weights[event.tuple];
    addLoss(event.entry, arity, isLost ? row : int(event.others >> ownerShift), cell.dimension,
            isLost ? -weight : weight);
    if (!isLost)
        return;
    m_missing.push_back({event.tuple, arity});
    m_missingCells.push_back(cell);
    for (int other = 1; other < arity; ++other)
        m_missingCells.push_back({event.entry[2 * other], cells(row)[event.entry[2 * other]]});
    m_missingCells.resize(m_missing.size() * m_layout.largestArity);
}

inline void Tally::noteEntering(const Event &event, int arity, int row, int column)
{
    const bool isWon = (event.others & countMask) == 0;
    const int weight = m_weights[event.tuple];
    addLoss(event.entry, arity, isWon ? row : int(event.others >> ownerShift), column,
            isWon ? weight : -weight);
    if (!isWon)
        return;
    const auto found = std::ranges::find(m_missing, event.tuple, &Missing::tuple);
    const int stride = m_layout.largestArity;
    m_work += (found - m_missing.begin()) / 4;
    std::copy(m_missingCells.end() - stride, m_missingCells.end(),
              m_missingCells.begin() + (found - m_missing.begin()) * stride);
    *found = m_missing.back();
    m_missing.pop_back();
    m_missingCells.resize(m_missing.size() * stride);
}

// The first loop has no branch, so that its many cache misses overlap. It notes the few tuples that matter.
template <int KnownArity>
void Tally::changeInRun(const TupleLayout::Run &run, int row, Choice from, int value)
{
    const int arity = KnownArity > 0 ? KnownArity : run.arity;
    const int *rowCells = cells(row);
    const quint32 tag = tagOf(row);
    quint32 *states = m_states.data();
    Event *leaving = m_leaving.data();
    Event *entering = m_entering.data();
    const int *end = run.entries.data() + run.entries.size();
    for (const int *entry = run.entries.data(); entry != end; entry += 2 * arity) {
        const int base = baseOf(entry, arity, rowCells);
        const int left = base + from.value * entry[1];
        const int entered = base + value * entry[1];
        const quint32 othersLeft = states[left] - tag;
        const quint32 othersEntered = states[entered];
        states[left] = othersLeft;
        states[entered] = othersEntered + tag;
        *leaving = {entry, left, othersLeft};
        *entering = {entry, entered, othersEntered};
        leaving += (othersLeft & countMask) < 2 ? 1 : 0;
        entering += (othersEntered & countMask) < 2 ? 1 : 0;
    }
    for (const Event *event = m_entering.data(); event != entering; ++event)
        noteEntering(*event, arity, row, from.dimension);
    for (const Event *event = m_leaving.data(); event != leaving; ++event)
        noteLeaving(*event, arity, row, from);
    m_work += std::ssize(run.entries) / 3
              + workPerEvent * ((leaving - m_leaving.data()) + (entering - m_entering.data()));
}

void Tally::change(int row, int column, int value)
{
    const Choice from{column, cells(row)[column]};
    for (const TupleLayout::Run &run : m_layout.runs[column]) {
        if (run.arity == 2)
            changeInRun<2>(run, row, from, value);
        else if (run.arity == 3)
            changeInRun<3>(run, row, from, value);
        else
            changeInRun<0>(run, row, from, value);
    }
    cells(row)[column] = value;
    flipHolder(row, from);
    flipHolder(row, {column, value});
}

void Tally::remove(int row)
{
    for (int column = 0; column < m_space.width(); ++column) {
        const Choice cell{column, cells(row)[column]};
        flipHolder(row, cell);
        for (const TupleLayout::Run &run : m_layout.runs[column]) {
            for (size_t place = 0; run.leads && place < run.entries.size(); place += 2 * size_t(run.arity)) {
                const int *entry = &run.entries[place];
                const int tuple = baseOf(entry, run.arity, cells(row)) + cell.value * entry[1];
                if (((m_states[tuple] -= tagOf(row)) & countMask) < 2)
                    noteLeaving({entry, tuple, m_states[tuple]}, run.arity, row, cell);
            }
        }
    }
    m_work += 2 * m_layout.setCount + std::ssize(m_rows);
    std::erase(m_rows, row);
}

void Tally::raiseWeight(size_t missing)
{
    quint16 &weight = m_weights[m_missing[missing].tuple];
    weight += weight < heaviest ? 1 : 0;
}

} // namespace pathwise::tables
