#include "engine/tables/constructions/recipes.h"

#include "engine/tables/constructions/hash_family.h"

#include <algorithm>
#include <numeric>

namespace pathwise::tables {

namespace {

constexpr int highestSearchedStrength = 6;

double powerOf(int base, int exponent)
{
    double power = 1;
    while (exponent-- > 0)
        power *= base;
    return power;
}

double binomial(int count, int chosen)
{
    double ways = 1;
    for (int taken = 1; taken <= chosen; ++taken)
        ways = ways * (count - chosen + taken) / taken;
    return ways;
}

/// Under a row of zeros, each column is another choice of half the rows.
Seeds binaryPairs(int width)
{
    const int rowCount = binaryPairRows(width);
    Cells column(rowCount);
    std::fill(column.begin() + rowCount / 2, column.end(), 1);
    Seeds rows(rowCount);
    for (int made = 0; made < width; ++made, std::ranges::next_permutation(column)) {
        for (int row = 0; row < rowCount; ++row)
            rows[row].push_back(column[row]);
    }
    return rows;
}

/// All combinations of the largest columns, and their sum in the next.
Seeds checkDigit(const Shape &shape)
{
    Seeds rows;
    Cells digits(shape.strength);
    for (int carry = 0; carry < shape.strength;) {
        rows.emplace_back(digits).push_back(std::accumulate(digits.begin(), digits.end(), 0)
                                            % shape.sizes[shape.strength - 1]);
        for (carry = 0; carry < shape.strength && ++digits[carry] == shape.sizes[carry]; ++carry)
            digits[carry] = 0;
    }
    return rows;
}

/// Roux's doubling, for strength 3: a table of half the width with each column twice, and a pairwise one in
/// which each column's twin is shifted by every amount.
Seeds doubled(const Shape &shape, const RecipeOptions &options)
{
    const int size = shape.sizes.front();
    Shape half{{}, 3};
    for (int column = 0; column < shape.width(); column += 2)
        half.sizes.push_back(shape.sizes[column]);
    const Seeds triples = options.solve(half);
    half.strength = 2;
    const Seeds pairs = options.solve(half);
    Seeds rows;
    for (int shift = 0; shift < size; ++shift) {
        for (const Cells &source : shift == 0 ? triples : pairs) {
            Cells &row = rows.emplace_back();
            for (int column = 0; column < half.width(); ++column) {
                row.push_back(source[column]);
                row.push_back(shift < half.sizes[column] ? (source[column] + shift) % half.sizes[column]
                                                         : -1);
            }
        }
    }
    return std::ssize(rows) <= options.mostRows ? rows : Seeds();
}

/// Takes layers away one at a time, until the search fails.
Seeds searched(const Shape &shape, int size, const RecipeOptions &options)
{
    const Field field(size);
    Random random(options.seed);
    const double layerRows = powerOf(size, shape.strength) - size;
    const int mostLayers = int(double(options.mostRows - size) / layerRows);
    std::vector<Layer> best;
    for (int count = mostLayers; count >= 2; --count) {
        std::vector<Layer> layers =
            searchLayers(field, shape.strength, count, shape.width(), options.work, random);
        if (layers.empty())
            break;
        best = std::move(layers);
    }
    return rowsOfLayers(field, best);
}

class RecipeList {
public:
    RecipeList(const Shape &shape, const RecipeOptions &options) : m_shape(shape), m_options(options) {}

    /// For a recipe with about so many rows, which serves so many columns of so many values.
    void add(double rows, double width, int size, Recipe recipe)
    {
        if (rows > double(m_options.mostRows))
            return;
        // What the recipe leaves out is dear: guess its cost from the share of values that it serves.
        double served = 0;
        double all = 0;
        for (int column = 0; column < m_shape.width(); ++column) {
            all += m_shape.sizes[column];
            served += column < width ? std::min(size, m_shape.sizes[column]) : 0;
        }
        if (served < all * m_options.leastShare)
            return;
        const double missed = 1 - served / all;
        const double least = std::accumulate(m_shape.sizes.begin(), m_shape.sizes.begin() + m_shape.strength,
                                             1.0, std::multiplies());
        m_recipes.emplace_back(std::max(rows, least) + missed * double(m_options.mostRows),
                               std::move(recipe));
    }

    void addForField(int size)
    {
        const int strength = m_shape.strength;
        const int width = m_shape.width();
        const double rows = powerOf(size, strength);
        if (size >= strength - 1) {
            add(rows, size + 1, size, [=] {
                const Field field(size);
                Layer layer = orthogonalLayer(field, strength);
                layer.resize(std::min<size_t>(layer.size(), width));
                return rowsOfLayers(field, {layer});
            });
        }
        if (width <= size + 1 || size < m_shape.sizes[std::min(width - 1, 2 * strength)])
            return;
        for (int base = size; strength == 2 && base <= size + 1; ++base) {
            int count = 1;
            while (powerOf(base, count) < width)
                ++count;
            const int shared = base == size ? size : 1;
            add(count * (rows - shared) + shared, width, size, [=] {
                const Field field(size);
                return rowsOfLayers(field, digitLayers(field, base, count, width));
            });
        }
        const double sweep = binomial(width, strength) * powerOf(2, strength) * strength * strength * 4;
        if (strength > 2 && strength <= highestSearchedStrength && sweep * 3 < double(m_options.work))
            add(2 * rows - size, width, size,
                [shape = m_shape, size, options = m_options] { return searched(shape, size, options); });
    }

    std::vector<Recipe> sorted()
    {
        std::ranges::stable_sort(m_recipes, {}, &std::pair<double, Recipe>::first);
        std::vector<Recipe> recipes;
        recipes.reserve(m_recipes.size());
        for (auto &entry : m_recipes)
            recipes.push_back(std::move(entry.second));
        return recipes;
    }

private:
    const Shape &m_shape;
    const RecipeOptions &m_options;
    std::vector<std::pair<double, Recipe>> m_recipes;
};

} // namespace

int binaryPairRows(int width)
{
    int rows = 4;
    while (binomial(rows - 1, (rows + 1) / 2) < width)
        ++rows;
    return rows;
}

std::vector<Recipe> recipesFor(const Shape &shape, const RecipeOptions &options)
{
    RecipeList list(shape, options);
    const int largest = shape.sizes.front();
    const int width = shape.width();
    if (shape.strength == 2 && largest == 2) {
        list.add(0, width, 2, [width] { return binaryPairs(width); });
        return list.sorted();
    }
    list.add(1, shape.strength + 1, largest, [shape] { return checkDigit(shape); });
    for (int size = shape.sizes[shape.strength]; size <= std::min(2 * largest, Field::largestSize); ++size) {
        if (Field::exists(size))
            list.addForField(size);
    }
    if (shape.strength == 3 && width > 6 && shape.sizes[width / 2] * 4 >= largest * 3) {
        list.add(powerOf(largest, 3) + (largest - 1) * powerOf(largest, 2), width, largest,
                 [shape, options] { return doubled(shape, options); });
    }
    return list.sorted();
}

} // namespace pathwise::tables
