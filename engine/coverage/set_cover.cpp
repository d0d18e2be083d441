// A greedy cover is shrunk by local search with a weight on each need (Gao, Yao, Weise and Li's row
// weighting), and branch and bound then tries to beat the result or prove it. Both count work, not time.
#include "engine/coverage/set_cover.h"

#include "engine/random.h"

#include <algorithm>

namespace pathwise {
namespace {

constexpr qint64 searchWork = 100'000'000;
constexpr qint64 proofWork = 30'000'000;
constexpr int mostFruitlessSteps = 20'000;

class CoverSearch {
public:
    CoverSearch(int testCount, std::vector<std::vector<int>> needs, Job job)
        : m_job(std::move(job)), m_needs(std::move(needs)), m_meets(testCount), m_worth(testCount),
          m_changed(testCount), m_barred(testCount), m_count(m_needs.size()), m_sum(m_needs.size()),
          m_weight(m_needs.size(), 1), m_unmet(m_needs.size()), m_unmetAt(m_needs.size())
    {
        for (int need = 0; need < std::ssize(m_needs); ++need) {
            m_unmet[need] = m_unmetAt[need] = need;
            for (const int test : m_needs[need]) {
                m_meets[test].push_back(need);
                ++m_worth[test];
            }
        }
    }

    SetCover solve(int lowerBound)
    {
        m_bound = std::max(lowerBound, disjointNeeds());
        while (!m_unmet.empty() && !m_job.stopped())
            add(worthiest(m_needs[scarcestUnmet()], -1));
        keepAsBest();
        shrink();
        bool minimal = std::ssize(m_best) <= m_bound;
        if (!minimal) {
            while (!m_chosen.empty())
                remove(m_chosen.back());
            m_work = 0;
            minimal = branch();
        }
        std::ranges::sort(m_best);
        return {m_best, minimal};
    }

private:
    void add(int test)
    {
        m_chosen.push_back(test);
        for (const int need : m_meets[test]) {
            if (m_count[need] == 0) {
                changeWorth(need, -m_weight[need]);
                m_worth[test] += m_weight[need];
                m_unmetAt[m_unmet.back()] = m_unmetAt[need];
                m_unmet[m_unmetAt[need]] = m_unmet.back();
                m_unmet.pop_back();
            } else if (m_count[need] == 1) {
                m_worth[m_sum[need]] -= m_weight[need];
            }
            ++m_count[need];
            m_sum[need] ^= test;
        }
        m_work += std::ssize(m_meets[test]);
    }

    void remove(int test)
    {
        std::erase(m_chosen, test);
        for (const int need : m_meets[test]) {
            m_sum[need] ^= test;
            if (--m_count[need] == 0) {
                changeWorth(need, m_weight[need]);
                m_worth[test] -= m_weight[need];
                m_unmetAt[need] = int(m_unmet.size());
                m_unmet.push_back(need);
            } else if (m_count[need] == 1) {
                m_worth[m_sum[need]] += m_weight[need];
            }
        }
        m_work += std::ssize(m_meets[test]) + std::ssize(m_chosen);
    }

    void changeWorth(int need, qint64 change)
    {
        for (const int test : m_needs[need])
            m_worth[test] += change;
        m_work += std::ssize(m_needs[need]);
    }

    /// By worth times `sign`, and then the one that has been left alone for longest.
    [[nodiscard]] int bestOf(const std::vector<int> &tests, int tabu, int sign) const
    {
        return std::ranges::max(tests, {}, [&](int test) {
            return std::tuple(test != tabu, sign * m_worth[test], -m_changed[test]);
        });
    }
    [[nodiscard]] int worthiest(const std::vector<int> &tests, int tabu) const
    {
        return bestOf(tests, tabu, 1);
    }
    [[nodiscard]] int leastNeeded(int tabu) const { return bestOf(m_chosen, tabu, -1); }

    /// Needs are sorted by their number of tests.
    [[nodiscard]] int scarcestUnmet() const { return std::ranges::min(m_unmet); }

    /// Unmet needs that share no test take one test each.
    int disjointNeeds()
    {
        std::vector<char> used(m_meets.size());
        int count = 0;
        for (size_t need = 0; need < m_needs.size(); ++need) {
            ++m_work;
            if (m_count[need] > 0)
                continue;
            m_work += std::ssize(m_needs[need]);
            if (std::ranges::any_of(m_needs[need], [&](int test) { return used[test] && !m_barred[test]; }))
                continue;
            ++count;
            for (const int test : m_needs[need])
                used[test] = 1;
        }
        return count;
    }

    void keepAsBest()
    {
        while (!m_chosen.empty() && m_worth[leastNeeded(-1)] == 0)
            remove(leastNeeded(-1));
        m_best = m_chosen;
    }

    void shrink()
    {
        Random random(0);
        int added = -1;
        m_work = 0;
        for (int step = 1, lastGain = 0; std::ssize(m_best) > m_bound && step - lastGain < mostFruitlessSteps
                                         && m_work < searchWork && !m_job.stopped();
             ++step) {
            int removed = -1;
            while (m_chosen.size() + 2 > m_best.size()) {
                remove(removed = leastNeeded(added));
                m_changed[removed] = step;
            }
            add(added = worthiest(m_needs[m_unmet[random.below(std::ssize(m_unmet))]], removed));
            m_changed[added] = step;
            for (const int need : m_unmet) {
                ++m_weight[need];
                changeWorth(need, 1);
            }
            if (m_unmet.empty()) {
                keepAsBest();
                lastGain = step;
            }
        }
    }

    /// Says whether it saw every cover that could be smaller than the best.
    bool branch()
    {
        if (m_work > proofWork || m_job.stopped())
            return false;
        if (m_unmet.empty() && m_chosen.size() < m_best.size()) {
            const std::vector<int> chosen = m_chosen;
            keepAsBest();
            for (const int test : chosen) {
                if (std::ranges::find(m_chosen, test) == m_chosen.end())
                    add(test);
            }
        }
        if (m_chosen.size() + disjointNeeds() >= m_best.size())
            return true;
        std::vector<int> tried;
        bool complete = true;
        for (const int test : m_needs[scarcestUnmet()]) {
            if (m_barred[test] || !complete)
                continue;
            add(test);
            complete = branch();
            remove(test);
            m_barred[test] = 1;
            tried.push_back(test);
        }
        for (const int test : tried)
            m_barred[test] = 0;
        return complete;
    }

    Job m_job;
    std::vector<std::vector<int>> m_needs;

    // For each test.
    std::vector<std::vector<int>> m_meets;
    std::vector<qint64> m_worth; ///< The weight that only it meets if it is chosen, or else would newly meet.
    std::vector<int> m_changed;
    std::vector<char> m_barred;

    // For each need.
    std::vector<int> m_count; ///< Of its chosen tests.
    std::vector<int> m_sum;   ///< Their exclusive or, which is the test itself when there is one.
    std::vector<qint64> m_weight;

    std::vector<int> m_unmet;
    std::vector<int> m_unmetAt;
    std::vector<int> m_chosen;
    std::vector<int> m_best;
    int m_bound = 0;
    qint64 m_work = 0;
};

} // namespace

SetCover coverNeeds(int testCount, std::vector<std::vector<int>> needs, int lowerBound, const Job &job)
{
    std::ranges::sort(needs, [](const std::vector<int> &first, const std::vector<int> &second) {
        return first.size() != second.size() ? first.size() < second.size() : first < second;
    });
    needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
    return CoverSearch(testCount, std::move(needs), job).solve(lowerBound);
}

} // namespace pathwise
