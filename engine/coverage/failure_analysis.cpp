// Suspects that no follow-up tells apart yet form a class. Each new row holds about half of every class, so
// that their number grows with the logarithm of the suspects'. Its other cells come from a test that passed.
#include "engine/coverage/failure_analysis.h"

#include "engine/coverage/suspect_search.h"
#include "engine/tables/feasibility.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pathwise {
namespace {

/// Stands for "none of the listed suspects". No row holds it, so each real suspect gets a row that does.
constexpr int noSuspect = -1;

class FollowUpPlanner {
public:
    FollowUpPlanner(const Model &model, const QList<Suspect> &suspects, Row passed, const Job &job)
        : m_model(model), m_suspects(suspects), m_passed(std::move(passed)), m_job(job),
          m_feasibility(model, job), m_open(model.dimensions.size(), openCell),
          m_classes{QList<int>(suspects.size())}
    {
        std::iota(m_classes.first().begin(), m_classes.first().end(), 0);
        m_classes.first().append(noSuspect);
    }

    QList<FollowUp> plan()
    {
        QList<FollowUp> followUps;
        while (!m_classes.isEmpty() && !m_job.stopped()) {
            std::optional<Row> row = halvingRow();
            if (!row || !split(*row))
                row = separatingRow();
            if (!row)
                break;
            FollowUp &followUp = followUps.emplace_back(FollowUp{*row, {}});
            for (int suspect = 0; suspect < m_suspects.size(); ++suspect) {
                if (holds(*row, suspect))
                    followUp.suspects.append(suspect);
            }
        }
        return followUps;
    }

private:
    [[nodiscard]] bool holds(const Row &row, int suspect) const
    {
        return suspect != noSuspect && rowHolds(row, m_suspects[suspect].combination);
    }

    [[nodiscard]] qsizetype heldOf(const Row &row, const QList<int> &members) const
    {
        return std::ranges::count_if(members, [&](int suspect) { return holds(row, suspect); });
    }

    /// Changes the row only if it can still be completed.
    bool set(Row &row, const Combination &choices)
    {
        Row changed = row;
        for (const auto [dimension, value] : choices) {
            if (row[dimension] != openCell && row[dimension] != value)
                return false;
            changed[dimension] = value;
        }
        if (changed != row && !m_feasibility.canComplete(changed))
            return false;
        row = changed;
        return true;
    }

    /// Gives one of the suspect's dimensions another value, if it can.
    void avoid(Row &row, const Combination &suspect)
    {
        if (std::ranges::any_of(suspect, [&](Choice choice) {
                return row[choice.dimension] != openCell && row[choice.dimension] != choice.value;
            }))
            return;
        for (const auto [dimension, value] : suspect) {
            if (const int known = m_passed.value(dimension, openCell);
                known != openCell && known != value && set(row, {{dimension, known}}))
                return;
        }
        for (const auto [dimension, value] : suspect) {
            const QList<Value> &values = m_model.dimensions[dimension].values;
            for (int other = 0; other < values.size(); ++other) {
                if (other != value && !values[other].invalid && set(row, {{dimension, other}}))
                    return;
            }
            if (set(row, {{dimension, notApplicable}}))
                return;
        }
    }

    std::optional<Row> completed(Row row)
    {
        for (const Suspect &suspect : m_suspects)
            avoid(row, suspect.combination);
        for (int dimension = 0; dimension < m_passed.size(); ++dimension) {
            const int value = m_passed.at(dimension);
            if (value >= 0 && !m_model.dimensions[dimension].values[value].invalid)
                set(row, {{dimension, value}});
        }
        return m_feasibility.complete(row);
    }

    std::optional<Row> halvingRow()
    {
        Row row = m_open;
        for (const QList<int> &members : std::as_const(m_classes)) {
            for (const int suspect : members) {
                Row wider = row;
                if (suspect != noSuspect && heldOf(row, members) < members.size() / 2
                    && set(wider, m_suspects[suspect].combination)
                    && std::ranges::all_of(std::as_const(m_classes), [&](const QList<int> &each) {
                           return heldOf(wider, each) <= (each.size() + 1) / 2;
                       }))
                    row = wider;
            }
        }
        return completed(row);
    }

    /// One that holds one suspect of a class and not another. Nothing when the rules allow none.
    std::optional<Row> separatingRow()
    {
        for (const QList<int> &members : QList(m_classes)) {
            for (const int held : members) {
                Row start = m_open;
                if (held == noSuspect || !set(start, m_suspects[held].combination))
                    continue;
                for (const int other : members) {
                    Row partial = start;
                    if (other != noSuspect)
                        avoid(partial, m_suspects[other].combination);
                    if (std::optional<Row> row = completed(partial); row && split(*row))
                        return row;
                }
            }
        }
        return {};
    }

    /// Says whether the row tells any two apart.
    bool split(const Row &row)
    {
        QList<QList<int>> classes;
        bool divided = false;
        for (const QList<int> &members : std::as_const(m_classes)) {
            std::array<QList<int>, 2> halves;
            for (const int suspect : members)
                halves.at(holds(row, suspect) ? 0 : 1).append(suspect);
            divided |= !halves[0].isEmpty() && !halves[1].isEmpty();
            std::ranges::copy_if(halves, std::back_inserter(classes),
                                 [](const auto &half) { return half.size() > 1; });
        }
        m_classes = classes;
        return divided;
    }

    const Model &m_model;
    const QList<Suspect> &m_suspects;
    Row m_passed;
    Job m_job;
    Feasibility m_feasibility;
    Row m_open;
    QList<QList<int>> m_classes; ///< Those of two or more.
};

} // namespace

FailureAnalysis analyseFailures(const Model &model, int strength, const QList<ExistingRow> &tests,
                                int listedSuspects, const Job &job)
{
    FailureAnalysis analysis;
    findSuspects(model, strength, tests, listedSuspects, analysis, job);
    if (analysis.suspects.isEmpty())
        return analysis;
    const auto passed = std::ranges::find_if(tests, [](const ExistingRow &test) {
        return test.isValid() && test.result == ExistingRow::Result::Passed;
    });
    analysis.followUps =
        FollowUpPlanner(model, analysis.suspects, passed == tests.end() ? Row() : passed->row, job).plan();
    return analysis;
}

} // namespace pathwise
