#pragma once

#include "engine/random.h"
#include "engine/tables/constraints/space.h"

namespace pathwise::tables {

/// Puts values into a valid row and keeps it valid by changing a few other cells.
///
/// A depth-first search: a program that rejects the row has tested a few cells, and one of them must change.
/// It gives up after some dead ends, so a "no" proves nothing, but it is a hundred times faster than a
/// solver.
class Repairer {
public:
    /// What a repair may do. Each is null, or has an entry for each column.
    struct Bounds {
        const quint8 *locked = nullptr; ///< Cells that must stay.
        const int *costs = nullptr;     ///< Cheap cells are changed first.
        const int *guide = nullptr;     ///< A valid row with the wanted values, to take all changes from.
    };

    Repairer(const Space &space, quint64 seed);

    /// Leaves the row as it was when it fails.
    bool force(int *row, std::span<const Choice> wanted, const Bounds &bounds, int deadEnds);
    void undo(int *row);

    /// The cells that the last force() changed, with their old values.
    [[nodiscard]] const std::vector<Choice> &changes() const { return m_changes; }
    /// Whether the last force() failed because the wanted and locked cells alone break a constraint.
    [[nodiscard]] bool wasRefuted() const { return m_refuted; }
    /// Cells tested so far.
    [[nodiscard]] qint64 work() const { return m_work; }

private:
    enum class Outlook { Valid, Broken, Hopeless };

    [[nodiscard]] bool isHeld(int column) const
    {
        return m_held[column] || (m_bounds.locked && m_bounds.locked[column]);
    }
    [[nodiscard]] bool accepts(int program);
    [[nodiscard]] Outlook outlookOf(int column);
    bool mendFrom(size_t change, size_t threat);
    bool mend(int program, size_t change, size_t threat);
    bool tryValue(Choice choice, size_t change, size_t threat);

    const Space &m_space;
    Random m_random;
    int *m_row = nullptr;
    Bounds m_bounds;
    std::vector<quint8> m_held;
    std::vector<Choice> m_changes;
    std::vector<int> m_paths;
    int m_deadEnds = 0;
    bool m_refuted = false;
    qint64 m_work = 0;
};

} // namespace pathwise::tables
