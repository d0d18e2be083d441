#include "engine/tables/constructions/starters.h"

#include "engine/tables/combination.h"
#include "engine/tables/constructions/field.h"

#include <algorithm>
#include <memory>

namespace pathwise::tables {

namespace {

constexpr double mostOrbitEntries = 4e6;
constexpr size_t mostSymmetries = 48;
constexpr int mostSpareColumns = 3;
constexpr int mostFixedValues = 4;

/// Permutations that are closed under composition. The values beyond their length stay as they are.
using ValueGroup = std::vector<Cells>;

ValueGroup shifts(int size)
{
    ValueGroup group(size, Cells(size));
    for (int shift = 0; shift < size; ++shift) {
        for (int value = 0; value < size; ++value)
            group[shift][value] = (value + shift) % size;
    }
    return group;
}

/// x → ax + b over a field.
ValueGroup affineMaps(int size)
{
    const Field field(size);
    ValueGroup group;
    for (int map = size; map < size * size; ++map) {
        Cells &images = group.emplace_back();
        for (int value = 0; value < size; ++value)
            images.push_back(field.add(field.multiply(map / size, value), map % size));
    }
    return group;
}

struct Symmetry {
    int width = 0;
    int size = 0;
    int cycle = 0; ///< The columns are rotated in runs of this length. Those left over stay.
    std::shared_ptr<const ValueGroup> values;
    /// For the tuples with small orbits, which a starter would cover many times over.
    std::shared_ptr<const Seeds> extraRows;
    int starterCount = 0;
    int uncovered = 0; ///< The fewest orbits that the last search left.

    [[nodiscard]] int order() const { return cycle * int(values->size()); }
    [[nodiscard]] qint64 rowCount() const { return qint64(starterCount) * order() + std::ssize(*extraRows); }
    [[nodiscard]] Choice image(Choice cell, int element) const
    {
        const Cells &images = (*values)[element / cycle];
        const int first = cell.dimension / cycle * cycle;
        return {first + cycle > width ? cell.dimension : first + (cell.dimension + element) % cycle,
                cell.value < std::ssize(images) ? images[cell.value] : cell.value};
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
        for (int element = 0; element < symmetry.order(); ++element) {
            Cells &images = m_images.emplace_back();
            for (int place = 0; place < m_places; ++place) {
                const Choice image = symmetry.image({place / size, place % size}, element);
                images.push_back(image.dimension * size + image.value);
            }
        }
        for (int first = 0; first < (m_triples ? m_places : 1); ++first) {
            for (int second = m_triples ? (first / size + 1) * size : 0; second < m_places; ++second) {
                for (int third = (second / size + 1) * size; third < m_places; ++third) {
                    if (orbitOf(first, second, third) < 0)
                        addOrbit({first, second, third});
                }
            }
        }
        m_uncovered = int(m_counts.size());
        for (const Cells &row : *symmetry.extraRows)
            addRow([&](int column) { return row[column]; });
        while (std::ssize(m_starters) < symmetry.starterCount)
            m_starters.push_back(addRow([&](int) { return random.below(size); }));
        m_work = 3 * std::ssize(m_orbits) + 10LL * symmetry.order() * m_places;
    }

    /// Gives the fewest orbits that were uncovered at any time.
    int run(qint64 work, const std::function<bool()> &interrupted)
    {
        const int width = m_symmetry.width;
        const qint64 workPerStep = 30 + qint64(m_triples ? width * (width - 1) / 2 : width) * 5;
        const qint64 period = work / workPerStep / 2 + 1;
        int fewest = m_uncovered;
        for (qint64 step = 0; fewest > 0 && step < 2 * period; ++step, m_work += workPerStep) {
            if (step % 1024 == 0 && interrupted())
                break;
            // The odds of accepting one more uncovered orbit fall from 0.3 to 0.06, twice.
            const double heat = 1 - double(step % period) / double(period);
            tryChange(0.06 + 0.24 * heat * heat);
            fewest = std::min(fewest, m_uncovered);
        }
        return fewest;
    }

    [[nodiscard]] qint64 work() const { return m_work; }

    [[nodiscard]] Seeds developed() const
    {
        Seeds rows = *m_symmetry.extraRows;
        for (const Cells &starter : m_starters) {
            for (const Cells &images : m_images) {
                Cells &row = rows.emplace_back(m_symmetry.width);
                for (const int place : starter)
                    row[images[place] / m_symmetry.size] = images[place] % m_symmetry.size;
            }
        }
        return rows;
    }

private:
    int &orbitOf(int first, int second, int third)
    {
        return m_orbits[(size_t(first) * m_places + second) * m_places + third];
    }

    void addOrbit(std::array<int, 3> tuple)
    {
        const int orbit = int(m_counts.size());
        for (const Cells &images : m_images) {
            const int b = images[tuple[1]];
            const int c = images[tuple[2]];
            const int a = m_triples ? images[tuple[0]] : 0;
            orbitOf(a, b, c) = orbitOf(a, c, b) = orbit;
            if (m_triples)
                orbitOf(b, a, c) = orbitOf(b, c, a) = orbitOf(c, a, b) = orbitOf(c, b, a) = orbit;
        }
        m_counts.push_back(0);
    }

    Cells addRow(const std::function<int(int)> &valueOf)
    {
        Cells row;
        for (int column = 0; column < m_symmetry.width; ++column) {
            row.push_back(column * m_symmetry.size + valueOf(column));
            count(row, column, 1);
        }
        return row;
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

    const Symmetry &m_symmetry;
    bool m_triples;
    int m_places;
    Random &m_random;
    std::vector<Cells> m_images; ///< Of each place, under each element of the group.
    std::vector<int> m_orbits;
    std::vector<int> m_counts;
    int m_uncovered = 0;
    std::vector<Cells> m_starters;
    qint64 m_work = 0;
};

/// The ways to permute the values, each with its extra rows.
std::vector<Symmetry> valueSymmetries(const Shape &shape, const StarterOptions &options)
{
    const int size = shape.sizes.front();
    const int widest = shape.width() + mostSpareColumns;
    std::vector<Symmetry> symmetries;
    const auto add = [&](ValueGroup group, Seeds extraRows) {
        symmetries.push_back({.size = size,
                              .values = std::make_shared<ValueGroup>(std::move(group)),
                              .extraRows = std::make_shared<Seeds>(std::move(extraRows))});
    };
    Seeds constants;
    for (int value = 0; value < size; ++value)
        constants.emplace_back(widest, value);
    add(shifts(size), {});
    add(shifts(size), constants);
    add(shifts(1), constants);
    if (size > 2)
        add(shifts(size - 1), {constants.back()});
    if (size > 2 && Field::exists(size))
        add(affineMaps(size), constants);
    if (size > 3 && Field::exists(size - 1))
        add(affineMaps(size - 1), constants);
    for (int fixed = 2; shape.strength == 2 && fixed <= std::min(mostFixedValues, size / 2); ++fixed) {
        Seeds rows = options.solve({std::vector(shape.width(), fixed), shape.strength});
        for (Cells &row : rows) {
            row.resize(widest);
            std::ranges::transform(row, row.begin(), [&](int value) { return value + size - fixed; });
        }
        if (!rows.empty())
            add(shifts(size - fixed), std::move(rows));
    }
    return symmetries;
}

/// Each with as many starters as fit below `rowsToBeat`; those with the fewest starters first.
std::vector<Symmetry> symmetriesFor(const Shape &shape, const std::vector<Symmetry> &ofValues,
                                    qint64 rowsToBeat)
{
    const int size = shape.sizes.front();
    // A table far below the best known so far is not to be had.
    const qint64 fewestRows =
        std::max(qint64(size) * size * (shape.strength == 3 ? size : 1), rowsToBeat * 3 / 4);
    std::vector<Symmetry> symmetries;
    for (int cycle = shape.width() + mostSpareColumns; cycle > 0; --cycle) {
        const bool fits = shape.width() % cycle <= 1;
        const int width = fits ? shape.width() : (shape.width() / cycle + 1) * cycle;
        for (Symmetry symmetry : ofValues) {
            symmetry.width = width;
            symmetry.cycle = cycle;
            symmetry.starterCount =
                int((rowsToBeat - 1 - std::ssize(*symmetry.extraRows)) / symmetry.order());
            if (width <= shape.width() + mostSpareColumns && symmetry.order() > 1 && symmetry.starterCount > 0
                && symmetry.rowCount() >= fewestRows)
                symmetries.push_back(symmetry);
        }
    }
    std::ranges::stable_sort(symmetries, {}, &Symmetry::starterCount);
    symmetries.resize(std::min(symmetries.size(), mostSymmetries));
    return symmetries;
}

} // namespace

// Every symmetry gets a short search, the better half a longer one, and so on. A success starts this anew.
Seeds developStarters(const Shape &shape, StarterOptions options, Random &random)
{
    constexpr qint64 rounds = 8;
    const double places = double(shape.width() + mostSpareColumns) * shape.sizes.front();
    const double entries = places * places * (shape.strength == 3 ? places : 1);
    const bool isNearlyUniform = shape.sizes[shape.width() * 3 / 4] * 8 >= shape.sizes.front() * 7;
    if (shape.strength < 2 || shape.strength > 3 || !isNearlyUniform
        || entries > std::min(mostOrbitEntries, double(options.work) / 100))
        return {};
    const std::vector<Symmetry> ofValues = valueSymmetries(shape, options);
    std::vector<Symmetry> symmetries = symmetriesFor(shape, ofValues, options.rowsToBeat);
    Seeds best;
    for (qint64 left = options.work; left > 0 && !symmetries.empty() && !options.interrupted();) {
        const qint64 share = options.work / rounds / std::ssize(symmetries);
        const qint64 before = options.rowsToBeat;
        for (Symmetry &symmetry : symmetries) {
            if (symmetry.rowCount() >= options.rowsToBeat || left <= 0 || options.interrupted())
                continue;
            StarterSearch search(symmetry, shape.strength, random);
            symmetry.uncovered = search.run(share, options.interrupted);
            left -= search.work();
            if (symmetry.uncovered == 0) {
                best = search.developed();
                options.rowsToBeat = symmetry.rowCount();
            }
        }
        if (options.rowsToBeat < before) {
            symmetries = symmetriesFor(shape, ofValues, options.rowsToBeat);
        } else {
            std::ranges::stable_sort(symmetries, {}, &Symmetry::uncovered);
            symmetries.resize(std::max(symmetries.size() / 2, std::min<size_t>(symmetries.size(), 2)));
        }
    }
    return best;
}

} // namespace pathwise::tables
