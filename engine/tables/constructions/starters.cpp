#include "engine/tables/constructions/starters.h"

#include <algorithm>

namespace pathwise::tables {

namespace {

constexpr double mostOrbitEntries = 4e6;
constexpr size_t mostSymmetries = 10;

struct Symmetry {
    int width = 0;
    int size = 0;
    int rotated = 0;      ///< The first so many columns are rotated.
    int shifted = 0;      ///< The first so many values are shifted.
    int constantRows = 0; ///< Added for the last so many values, whose constant tuples have small orbits.
    int starterCount = 0;

    [[nodiscard]] qint64 rowCount() const { return qint64(starterCount) * rotated * shifted + constantRows; }
    [[nodiscard]] int columnImage(int column, int turn) const
    {
        return column < rotated ? (column + turn) % rotated : column;
    }
    [[nodiscard]] int valueImage(int value, int shift) const
    {
        return value < shifted ? (value + shift) % shifted : value;
    }
};

/// Simulated annealing on the number of orbits that no starter meets. A cell is known by its place, which is
/// its column times the size, plus its value. At strength 2 the first of a tuple's three places is 0.
class StarterSearch {
public:
    StarterSearch(const Symmetry &symmetry, int strength, Random &random)
        : m_symmetry(symmetry), m_triples(strength == 3), m_places(symmetry.width * symmetry.size),
          m_random(random), m_orbits(size_t(m_places) * m_places * (m_triples ? m_places : 1), -1)
    {
        const int size = symmetry.size;
        for (int first = 0; first < (m_triples ? m_places : 1); ++first) {
            for (int second = m_triples ? (first / size + 1) * size : 0; second < m_places; ++second) {
                for (int third = (second / size + 1) * size; third < m_places; ++third) {
                    if (orbitOf(first, second, third) < 0)
                        addOrbit({first, second, third});
                }
            }
        }
        m_uncovered = int(m_counts.size());
        for (int row = 0; row < symmetry.constantRows + symmetry.starterCount; ++row) {
            m_starter.clear();
            for (int column = 0; column < symmetry.width; ++column) {
                m_starter.push_back(column * size
                                    + (row < symmetry.constantRows ? size - 1 - row : random.below(size)));
                count(m_starter, column, 1);
            }
            if (row >= symmetry.constantRows)
                m_starters.push_back(m_starter);
        }
    }

    Seeds run(qint64 work, const std::function<bool()> &interrupted)
    {
        constexpr int stepsPerCooling = 1 << 15;
        const int width = m_symmetry.width;
        const qint64 workPerStep = 40 + qint64(m_triples ? width * (width - 1) / 2 : width) * 6;
        const qint64 period = std::max<qint64>(stepsPerCooling, work / workPerStep / 4);
        for (qint64 step = 0; m_uncovered > 0; ++step) {
            if (step * workPerStep > work || (step % 1024 == 0 && interrupted()))
                return {};
            // The odds of accepting one more uncovered orbit fall from 0.2 toward 0, again and again.
            const double heat = 1 - double(step % period) / double(period);
            tryChange(0.005 + 0.2 * heat * heat);
        }
        return developed();
    }

private:
    int &orbitOf(int first, int second, int third)
    {
        return m_orbits[(size_t(first) * m_places + second) * m_places + third];
    }

    void addOrbit(std::array<int, 3> tuple)
    {
        const int size = m_symmetry.size;
        const int skipped = m_triples ? 0 : 1;
        for (int element = 0; element < m_symmetry.rotated * m_symmetry.shifted; ++element) {
            std::array image = tuple;
            for (int &place : std::span(image).subspan(skipped)) {
                place = m_symmetry.columnImage(place / size, element / m_symmetry.shifted) * size
                        + m_symmetry.valueImage(place % size, element % m_symmetry.shifted);
            }
            std::ranges::sort(image);
            do
                orbitOf(image[0], image[1], image[2]) = int(m_counts.size());
            while (std::next_permutation(image.begin() + skipped, image.end()));
        }
        m_counts.push_back(0);
    }

    /// Counts the row's tuples that hold the column in, or out.
    void count(const Cells &row, int column, int change)
    {
        const int length = int(row.size());
        int *counts = m_counts.data();
        int flipped = 0;
        for (int second = m_triples ? 0 : column; second < (m_triples ? length : column + 1); ++second) {
            if (m_triples && second == column)
                continue;
            const int *orbits = &orbitOf(m_triples ? row[column] : 0, row[second], 0);
            for (int third = m_triples ? second + 1 : 0; third < length; ++third) {
                if (third != column)
                    flipped += (counts[orbits[row[third]]] += change) == (change > 0 ? 1 : 0);
            }
        }
        m_uncovered -= change * flipped;
    }

    void setCell(Cells &row, int column, int place)
    {
        count(row, column, -1);
        row[column] = place;
        count(row, column, 1);
    }

    void tryChange(double odds)
    {
        Cells &row = m_starters[m_random.below(std::ssize(m_starters))];
        const int column = m_random.below(m_symmetry.width);
        const int size = m_symmetry.size;
        const int old = row[column];
        const int before = m_uncovered;
        setCell(row, column, column * size + (old + 1 + m_random.below(size - 1)) % size);
        for (int worse = m_uncovered - before; worse > 0; --worse) {
            if (m_random.fraction() > odds) {
                setCell(row, column, old);
                return;
            }
        }
    }

    [[nodiscard]] Seeds developed() const
    {
        Seeds rows;
        for (int row = 0; row < m_symmetry.constantRows; ++row)
            rows.emplace_back(m_symmetry.width, m_symmetry.size - 1 - row);
        for (const Cells &starter : m_starters) {
            for (int element = 0; element < m_symmetry.rotated * m_symmetry.shifted; ++element) {
                Cells &row = rows.emplace_back(m_symmetry.width);
                for (int column = 0; column < m_symmetry.width; ++column) {
                    row[m_symmetry.columnImage(column, element / m_symmetry.shifted)] = m_symmetry.valueImage(
                        starter[column] % m_symmetry.size, element % m_symmetry.shifted);
                }
            }
        }
        return rows;
    }

    Symmetry m_symmetry;
    bool m_triples;
    int m_places;
    Random &m_random;
    std::vector<int> m_orbits;
    std::vector<int> m_counts;
    int m_uncovered = 0;
    Cells m_starter;
    std::vector<Cells> m_starters;
};

/// Each with as many starters as fit below `rowsToBeat`; the largest groups first.
std::vector<Symmetry> symmetriesFor(const Shape &shape, qint64 rowsToBeat)
{
    const int size = shape.sizes.front();
    const int width = shape.width();
    const qint64 fewestRows = qint64(size) * size * (shape.strength == 3 ? size : 1);
    std::vector<Symmetry> symmetries;
    const std::array<std::pair<int, int>, 6> turns{{{width, width},
                                                    {width, width - 1},
                                                    {width + 1, width + 1},
                                                    {width + 2, width + 2},
                                                    {width + 3, width + 3},
                                                    {width, 1}}};
    for (const auto &[columns, rotated] : turns) {
        for (const auto &[shifted, constantRows] : {std::pair(size - 1, 1), {size, 0}, {1, size}}) {
            Symmetry symmetry{columns, size, rotated, shifted, constantRows};
            symmetry.starterCount = int((rowsToBeat - 1 - constantRows) / (rotated * shifted));
            // A table far below the best known so far is not to be had.
            if (rotated * shifted > 1 && symmetry.rowCount() >= std::max(fewestRows, rowsToBeat * 3 / 4))
                symmetries.push_back(symmetry);
        }
    }
    std::ranges::stable_sort(symmetries, {}, &Symmetry::starterCount);
    symmetries.resize(std::min(symmetries.size(), mostSymmetries));
    return symmetries;
}

} // namespace

Seeds developStarters(const Shape &shape, qint64 rowsToBeat, qint64 work, Random &random,
                      const std::function<bool()> &interrupted)
{
    const double places = double(shape.width() + 3) * shape.sizes.front();
    const double entries = places * places * (shape.strength == 3 ? places : 1);
    const bool isNearlyUniform = shape.sizes[shape.width() * 3 / 4] * 8 >= shape.sizes.front() * 7;
    const qint64 share = work / qint64(mostSymmetries);
    if (shape.strength < 2 || shape.strength > 3 || !isNearlyUniform
        || entries > std::min(mostOrbitEntries, double(share) / 20))
        return {};
    Seeds best;
    for (Symmetry symmetry : symmetriesFor(shape, rowsToBeat)) {
        for (; symmetry.starterCount > 0 && !interrupted(); --symmetry.starterCount) {
            if (symmetry.rowCount() >= rowsToBeat)
                continue;
            Seeds rows = StarterSearch(symmetry, shape.strength, random).run(share, interrupted);
            if (rows.empty())
                break;
            best = std::move(rows);
            rowsToBeat = symmetry.rowCount();
        }
    }
    return best;
}

} // namespace pathwise::tables
