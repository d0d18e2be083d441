#pragma once

#include <vector>

namespace pathwise::tables {

/// The finite field with the elements 0 to size - 1.
class Field {
public:
    static constexpr int largestSize = 1024;

    [[nodiscard]] static bool exists(int size);
    explicit Field(int size);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int add(int a, int b) const { return m_sums[a * m_size + b]; }
    [[nodiscard]] int multiply(int a, int b) const { return m_products[a * m_size + b]; }
    [[nodiscard]] int negate(int a) const { return multiply(a, m_prime - 1); }
    [[nodiscard]] int dot(const int *a, const int *b, int length) const
    {
        int sum = 0;
        for (int place = 0; place < length; ++place)
            sum = add(sum, multiply(a[place], b[place]));
        return sum;
    }

private:
    [[nodiscard]] std::vector<int> powersOfX(int remainder) const;

    int m_size;
    int m_prime;
    std::vector<short> m_sums;
    std::vector<short> m_products;
};

} // namespace pathwise::tables
