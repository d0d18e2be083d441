#include "engine/tables/constructions/hash_family.h"

#include "engine/tables/set_plan.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace pathwise::tables {

namespace {

std::vector<Cells> allVectors(int base, int length)
{
    std::vector<Cells> vectors;
    Cells digits(length);
    for (int carry = 0; carry < length;) {
        vectors.push_back(digits);
        for (carry = 0; carry < length && ++digits[carry] == base; ++carry)
            digits[carry] = 0;
    }
    return vectors;
}

/// Moves one column at a time to the vector, in one layer, that leaves the fewest sets uncovered.
class LayerSearch {
public:
    LayerSearch(const Field &field, int strength, int layerCount, int width, Random &random)
        : m_field(field), m_strength(strength), m_width(width), m_random(random),
          m_points(allVectors(field.size(), strength - 1)), m_layers(layerCount),
          m_minors(size_t(1) << strength)
    {
        for (Cells &point : m_points)
            point.insert(point.begin(), 1);
        for (Layer &layer : m_layers) {
            while (std::ssize(layer) < width)
                layer.push_back(m_points[random.below(std::ssize(m_points))]);
        }
        std::vector<int> columns(width);
        std::iota(columns.begin(), columns.end(), 0);
        m_others.add({columns, strength - 1});
    }

    std::vector<Layer> run(qint64 work)
    {
        std::vector<Layer> best;
        qint64 fewest = qint64(m_strength) * 3;
        while (m_work < work && fewest > 0) {
            qint64 uncovered = 0;
            int column = 0;
            for (; column < m_width && m_work < work; ++column)
                uncovered += move(column);
            if (column == m_width && uncovered < fewest) {
                fewest = uncovered;
                best = m_layers;
            }
        }
        return best;
    }

private:
    /// The form that is zero on just the span of these columns' vectors, from the minors of their matrix.
    void findNormal(const Layer &layer, std::span<const int> columns, int *normal)
    {
        const unsigned all = unsigned(m_minors.size()) - 1;
        m_minors[0] = 1;
        for (unsigned places = 1; places < all; ++places) {
            const Cells &vector = layer[columns[std::popcount(places) - 1]];
            int minor = 0;
            for (unsigned rest = places; rest != 0; rest &= rest - 1) {
                const int place = std::countr_zero(rest);
                minor = m_field.add(m_field.negate(minor),
                                    m_field.multiply(vector[place], m_minors[places ^ 1U << place]));
            }
            m_minors[places] = minor;
        }
        for (int place = 0; place < m_strength; ++place) {
            const int minor = m_minors[all ^ 1U << place];
            normal[place] = place % 2 == 0 ? minor : m_field.negate(minor);
        }
        m_work += qint64(all) * m_strength * 2;
    }

    /// Gives the number of uncovered sets that hold the column afterwards.
    int move(int column)
    {
        const int layerCount = int(m_layers.size());
        const int pointCount = int(m_points.size());
        std::vector<int> costs(size_t(layerCount) * pointCount);
        std::vector<int> normals(size_t(layerCount) * m_strength);
        m_others.forEach({{}, [column](int other) { return other != column; }},
                         [&](std::span<const int> others) {
                             int covering = 0;
                             int sole = -1;
                             for (int layer = 0; layer < layerCount && covering < 2; ++layer) {
                                 int *normal = &normals[size_t(layer) * m_strength];
                                 findNormal(m_layers[layer], others, normal);
                                 if (m_field.dot(normal, m_layers[layer][column].data(), m_strength) != 0) {
                                     ++covering;
                                     sole = layer;
                                 }
                             }
                             for (int layer = 0; layer < layerCount && covering < 2; ++layer) {
                                 if (covering == 1 && layer != sole)
                                     continue;
                                 const int *normal = &normals[size_t(layer) * m_strength];
                                 for (int point = 0; point < pointCount; ++point)
                                     costs[layer * pointCount + point] +=
                                         m_field.dot(normal, m_points[point].data(), m_strength) == 0;
                                 m_work += qint64(pointCount) * m_strength * 2;
                             }
                             return true;
                         });

        // A little noise lets a column that is in trouble make way for the others.
        constexpr int oddsOfNoise = 20;
        const int least = std::ranges::min(costs);
        const int allowed = least + (least > 0 && m_random.below(oddsOfNoise) == 0 ? 1 : 0);
        int chosen = 0;
        for (int option = 0, ties = 0; option < std::ssize(costs); ++option) {
            if (costs[option] <= allowed && m_random.below(++ties) == 0)
                chosen = option;
        }
        m_layers[chosen / pointCount][column] = m_points[chosen % pointCount];
        return costs[chosen];
    }

    const Field &m_field;
    int m_strength;
    int m_width;
    Random &m_random;
    std::vector<Cells> m_points;
    std::vector<Layer> m_layers;
    SetPlan m_others;
    std::vector<int> m_minors;
    qint64 m_work = 0;
};

} // namespace

Layer orthogonalLayer(const Field &field, int strength)
{
    Layer layer;
    for (int element = 0; element < field.size(); ++element) {
        Cells &powers = layer.emplace_back(1, 1);
        while (std::ssize(powers) < strength)
            powers.push_back(field.multiply(powers.back(), element));
    }
    layer.emplace_back(strength).back() = 1;
    if (strength == 3 && field.size() % 2 == 0)
        layer.push_back({0, 1, 0});
    return layer;
}

std::vector<Layer> digitLayers(const Field &field, int base, int layerCount, int width)
{
    const Layer line = orthogonalLayer(field, 2);
    std::vector<Layer> layers(layerCount);
    for (int column = 0; column < width; ++column) {
        int rest = column;
        for (Layer &layer : layers)
            layer.push_back(line[std::exchange(rest, rest / base) % base]);
    }
    return layers;
}

std::vector<Layer> searchLayers(const Field &field, int strength, int layerCount, int width, qint64 work,
                                Random &random)
{
    return LayerSearch(field, strength, layerCount, width, random).run(work);
}

std::vector<Cells> rowsOfLayers(const Field &field, const std::vector<Layer> &layers)
{
    std::vector<Cells> rows;
    std::set<Cells> known;
    for (const Layer &layer : layers) {
        const int strength = int(layer.front().size());
        for (const Cells &form : allVectors(field.size(), strength)) {
            Cells row;
            for (const Cells &vector : layer)
                row.push_back(field.dot(form.data(), vector.data(), strength));
            if (known.insert(row).second)
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace pathwise::tables
