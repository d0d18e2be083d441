#include "engine/tables/constructions/field.h"

#include <cstddef>

namespace pathwise::tables {

namespace {

int smallestFactor(int number)
{
    int factor = 2;
    while (number % factor != 0)
        ++factor;
    return factor;
}

} // namespace

bool Field::exists(int size)
{
    if (size < 2 || size > largestSize)
        return false;
    for (const int prime = smallestFactor(size); size % prime == 0;)
        size /= prime;
    return size == 1;
}

// An element is a polynomial, whose coefficients are its digits in base m_prime.
Field::Field(int size)
    : m_size(size), m_prime(smallestFactor(size)), m_sums(std::size_t(size) * size), m_products(m_sums.size())
{
    for (int a = 0; a < size; ++a) {
        for (int b = 0; b < size; ++b) {
            const int higher = a + b == 0 ? 0 : add(a / m_prime, b / m_prime);
            m_sums[a * size + b] = short(higher * m_prime + (a + b) % m_prime);
        }
    }
    std::vector<int> powers;
    for (int remainder = 1; powers.empty(); ++remainder)
        powers = powersOfX(remainder);
    for (int a = 0; a < size - 1; ++a) {
        for (int b = 0; b < size - 1; ++b)
            m_products[powers[a] * size + powers[b]] = short(powers[(a + b) % (size - 1)]);
    }
}

/// If the highest power of x is `remainder`: all elements but 0, or nothing when x does not reach them all.
std::vector<int> Field::powersOfX(int remainder) const
{
    std::vector<int> powers;
    int power = 1;
    do {
        powers.push_back(power);
        int overflow = power * m_prime / m_size;
        for (power = power * m_prime % m_size; overflow > 0; --overflow)
            power = add(power, remainder);
    } while (power != 1 && int(powers.size()) < m_size);
    return power == 1 && int(powers.size()) == m_size - 1 ? powers : std::vector<int>();
}

} // namespace pathwise::tables
