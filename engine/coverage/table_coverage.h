#pragma once

#include "engine/job.h"
#include "engine/tables/combination.h"

// How much of what a table must cover (see required_sets.h) some rows do cover. The rows are taken to be
// valid. They may be partial: an open cell covers nothing. Results mean nothing once the job is stopped.
namespace pathwise {

/// For each row, how many combinations it and the rows before it cover. Needs no solver.
[[nodiscard]] QList<qint64> coverageCurve(const Model &model, int strength, const QList<Row> &rows,
                                          const Job &job = {});

struct TableCoverage {
    int strength = 0;
    qint64 possible = 0;
    qint64 covered = 0;
    QList<qint64> curve;        ///< As coverageCurve() gives.
    QList<Combination> missing; ///< Possible and not covered, up to the number asked for.

    [[nodiscard]] qint64 missingCount() const { return possible - covered; }
    [[nodiscard]] bool isComplete() const { return covered == possible; }
    bool operator==(const TableCoverage &) const = default;
};

inline constexpr qint64 defaultListedMissing = 100'000;

/// For an imported suite, or the first rows of a table. Throws Error for a job beyond the limits.
[[nodiscard]] TableCoverage measureCoverage(const Model &model, int strength, const QList<Row> &rows,
                                            qint64 listedMissing = defaultListedMissing, const Job &job = {});

/// Rounded down, so that only complete coverage reads as 100%.
[[nodiscard]] QString percentText(qint64 covered, qint64 possible);

} // namespace pathwise
