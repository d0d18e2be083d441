// Combinations grow one value at a time, carrying the failed and the passed tests that hold them as bits.
// One stops growing when no failed test holds it, or when no passed test does, which makes it a suspect.
#include "engine/coverage/suspect_search.h"

#include "engine/tables/required_sets.h"

#include <QBitArray>

#include <algorithm>
#include <map>

namespace pathwise {
namespace {

constexpr size_t mostHeldSuspects = 200'000;
constexpr double quickSearch = 2e7;

struct Holders {
    QBitArray failed;
    QBitArray passed;
};

struct Candidate {
    Combination combination;
    QBitArray failed;
    int failedCount = 0;
    int passedCount = 0;

    /// The square of Ochiai's coefficient, but for a constant. Without passed tests, the number of failures.
    [[nodiscard]] double score() const
    {
        return double(failedCount) * failedCount / (failedCount + passedCount);
    }
};

bool isLikelier(const Candidate &first, const Candidate &second)
{
    if (first.score() != second.score())
        return first.score() > second.score();
    if (first.combination.size() != second.combination.size())
        return first.combination.size() < second.combination.size();
    return std::ranges::lexicographical_compare(first.combination, second.combination);
}

class SuspectSearch {
public:
    SuspectSearch(const Model &model, const QList<Row> &failed, const QList<Row> &passed, Job job)
        : m_job(std::move(job)), m_all{QBitArray(failed.size(), true), QBitArray(passed.size(), true)}
    {
        // Only values of failed tests can be to blame.
        for (int test = 0; test < failed.size(); ++test) {
            for (int dimension = 0; dimension < model.dimensions.size(); ++dimension) {
                if (failed[test][dimension] < 0 || model.dimensions[dimension].outcome)
                    continue;
                Holders &holders = m_values[{dimension, failed[test][dimension]}];
                holders.failed.resize(failed.size());
                holders.passed.resize(passed.size());
                holders.failed.setBit(test);
            }
        }
        for (auto &[choice, holders] : m_values) {
            for (int test = 0; test < passed.size(); ++test)
                holders.passed.setBit(test, passed[test][choice.dimension] == choice.value);
        }
    }

    /// With `inPassedToo`, every combination of a failed test is a candidate.
    void run(int largest, bool inPassedToo)
    {
        m_largest = largest;
        m_inPassedToo = inPassedToo;
        candidates.clear();
        count = 0;
        explained = QBitArray(m_all.failed.size());
        grow(m_all, 0);
        std::ranges::sort(candidates, isLikelier);
    }

    std::vector<Candidate> candidates;
    qint64 count = 0;
    QBitArray explained;

private:
    void grow(const Holders &holders, int firstDimension)
    {
        for (auto value = m_values.lower_bound({firstDimension, 0});
             value != m_values.end() && !m_job.stopped(); ++value) {
            Holders narrowed{holders.failed & value->second.failed, {}};
            const int failedCount = int(narrowed.failed.count(true));
            if (failedCount == 0)
                continue;
            narrowed.passed = holders.passed & value->second.passed;
            const int passedCount = int(narrowed.passed.count(true));
            m_combination.append(value->first);
            if (m_inPassedToo || (passedCount == 0 && needsEveryValue()))
                keep({m_combination, narrowed.failed, failedCount, passedCount});
            if (passedCount > 0 && m_combination.size() < m_largest)
                grow(narrowed, value->first.dimension + 1);
            m_combination.removeLast();
        }
    }

    /// Whether no part of the combination is a suspect already.
    [[nodiscard]] bool needsEveryValue() const
    {
        for (qsizetype omitted = 0; omitted + 1 < m_combination.size(); ++omitted) {
            QBitArray passed = m_all.passed;
            for (qsizetype index = 0; index < m_combination.size(); ++index) {
                if (index != omitted)
                    passed &= m_values.at(m_combination[index]).passed;
            }
            if (passed.count(true) == 0)
                return false;
        }
        return true;
    }

    void keep(Candidate candidate)
    {
        ++count;
        explained |= candidate.failed;
        candidates.push_back(std::move(candidate));
        if (candidates.size() == 2 * mostHeldSuspects) {
            std::ranges::nth_element(candidates, candidates.begin() + mostHeldSuspects, isLikelier);
            candidates.resize(mostHeldSuspects);
        }
    }

    Job m_job;
    Holders m_all;
    std::map<Choice, Holders> m_values;
    Combination m_combination;
    int m_largest = 0;
    bool m_inPassedToo = false;
};

/// Each next suspect explains the most failures that those before it do not, so that the suspects of a
/// second fault are not buried under those of the first. Once all are explained it starts over.
std::vector<Candidate> inTurnByFailure(std::vector<Candidate> candidates, int listed)
{
    std::vector<Candidate> ranked;
    QBitArray open;
    while (std::ssize(ranked) < listed && !candidates.empty()) {
        const auto gain = [&](const Candidate &candidate) { return (candidate.failed & open).count(true); };
        auto best = std::ranges::max_element(candidates, {}, gain);
        if (gain(*best) == 0) {
            open.fill(true, best->failed.size());
            best = candidates.begin();
        }
        open &= ~best->failed;
        ranked.push_back(std::move(*best));
        candidates.erase(best);
    }
    return ranked;
}

} // namespace

void findSuspects(const Model &model, int strength, const QList<ExistingRow> &tests, int listed,
                  FailureAnalysis &analysis, const Job &job)
{
    QList<int> failedTests;
    QList<Row> failed;
    QList<Row> passed;
    for (int index = 0; index < tests.size(); ++index) {
        if (tests[index].isValid() && tests[index].result == ExistingRow::Result::Passed)
            passed.append(tests[index].row);
        if (tests[index].isValid() && tests[index].result == ExistingRow::Result::Failed) {
            failed.append(tests[index].row);
            failedTests.append(index);
        }
    }
    analysis.passed = int(passed.size());
    analysis.failed = int(failed.size());
    if (failed.isEmpty())
        return;

    refuseOversizedJob(model, strength);
    SuspectSearch search(model, failed, passed, job);
    search.run(strength, false);
    const JobSize next = jobSize(model, strength + 1);
    if (search.explained.count(false) > 0
        && std::min(next.combinations, next.sets * double(failed.size())) <= quickSearch)
        search.run(strength + 1, false);
    for (int test = 0; test < failed.size(); ++test) {
        if (!search.explained.testBit(test))
            analysis.unexplained.append(failedTests[test]);
    }
    if (search.candidates.empty())
        search.run(strength, true);

    analysis.suspectCount = search.count;
    for (const Candidate &candidate : inTurnByFailure(std::move(search.candidates), listed)) {
        Suspect &suspect =
            analysis.suspects.emplace_back(Suspect{candidate.combination, {}, candidate.passedCount});
        for (int test = 0; test < failed.size(); ++test) {
            if (candidate.failed.testBit(test))
                suspect.failedTests.append(failedTests[test]);
        }
    }
}

bool rowHolds(const Row &row, const Combination &combination)
{
    return std::ranges::all_of(combination,
                               [&](Choice choice) { return row[choice.dimension] == choice.value; });
}

} // namespace pathwise
