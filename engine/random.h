#pragma once

#include <QtGlobal>

#include <iterator>
#include <utility>

namespace pathwise {

/// SplitMix64 (Steele, Lea and Flood) with its own range mapping, since the standard distributions differ
/// between libraries and a seed must give the same tests everywhere.
class Random {
public:
    explicit Random(quint64 seed) : m_state(seed) {}

    quint64 next()
    {
        quint64 bits = m_state += 0x9e3779b97f4a7c15ULL;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1, for a bound up to 2^31 - 1.
    int below(qint64 bound) { return int(((next() >> 32) * quint64(bound)) >> 32); }
    /// From 0 up to, but not including, 1.
    double fraction() { return double(next() >> 11) / double(1ULL << 53); }

    template <typename List>
    void shuffle(List &list)
    {
        for (auto count = std::ssize(list); count > 1; --count)
            std::swap(list[count - 1], list[below(count)]);
    }

private:
    quint64 m_state;
};

} // namespace pathwise
