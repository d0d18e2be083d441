#pragma once

#include "engine/tables/constructions/shape.h"
#include "engine/tables/search/grower.h"
#include "engine/tables/search/tally.h"
#include "engine/tables/search/tuple_layout.h"

namespace pathwise::tables {

struct SearchContext {
    quint64 seed = 0;
    qint64 memoryBudget = 0;
    int threads = 1; ///< With more than one, the result depends on timing.
    std::stop_token stop;
    std::function<bool()> timeIsUp;     ///< Also true after a stop. Called from any thread.
    std::function<void(qint64)> onWork; ///< Told of work as it is done, on the caller's thread.
};

/// Finds a small table for one part. It grows tables from nothing and from constructions, and then shrinks
/// the most promising of these starts.
///
/// Effort is counted in work. A unit takes about a nanosecond.
class PartSearch {
public:
    PartSearch(std::unique_ptr<Part> part, const SearchContext &context);

    /// Makes the first complete table. False when stopped.
    bool begin(const std::function<void(qint64, qint64)> &progress);
    /// Gives up on a start after `patience` steps for each tuple without a gain.
    void improve(qint64 work, qint64 patience);
    /// Call once, after the last improve().
    void finish();

    [[nodiscard]] Part &part() const { return *m_part; }
    [[nodiscard]] const std::vector<Cells> &rows() const;
    [[nodiscard]] qint64 lowerBound() const { return m_lowerBound; }
    [[nodiscard]] qint64 tupleCount() const { return m_first.tuples; }
    /// Whether more effort is of no use.
    [[nodiscard]] bool isSettled() const { return isAtBound() || m_exhausted; }

private:
    struct Start {
        std::vector<Cells> rows;
        bool isPlain = false; ///< Grown from nothing. It shrinks more readily than a construction.
        bool isLean = false;  ///< No row is redundant.
        qint64 idleSteps = 0; ///< Since it last shrank.
    };

    [[nodiscard]] qint64 fewestRows() const
    {
        return std::max<qint64>(m_lowerBound, std::ssize(m_part->kept));
    }
    [[nodiscard]] bool isAtBound() const { return std::ssize(rows()) <= fewestRows(); }
    [[nodiscard]] int affordableThreads() const;
    [[nodiscard]] qint64 loadWork() const;
    [[nodiscard]] std::unique_ptr<Tally> newTally();
    void findShape();
    void construct(qint64 work);
    void addStart(const Seeds &seeds);
    void rankStarts();
    void shrink(size_t index, qint64 work, qint64 mostIdleWork, qint64 mostIdleSteps);
    void spend(qint64 work);

    std::unique_ptr<Part> m_part;
    const SearchContext &m_context;
    Random m_random;
    Grown m_first;
    qint64 m_lowerBound = 0;
    Shape m_shape;
    std::vector<int> m_shapeColumns;
    std::vector<Start> m_starts; ///< The smallest first, except while one is being shrunk.
    std::optional<TupleLayout> m_layout;
    qint64 m_spent = 0;
    qint64 m_constructedWith = 0;
    bool m_isWide = false;
    bool m_exhausted = false;
};

} // namespace pathwise::tables
