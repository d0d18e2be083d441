#pragma once

#include "engine/job.h"
#include "engine/tables/combination.h"

namespace pathwise {

/// For the coverage matrix: which rows cover each two values. PairMatrix says which pairs none can.
/// Cheap to copy. Rows are named by their index.
class PairCoverage {
public:
    PairCoverage() = default;
    /// Empty when the job is stopped. Throws Error for a model with more than PairMatrix::maximumValues.
    PairCoverage(const Model &model, const QList<Row> &rows, const Job &job = {});

    [[nodiscard]] bool isEmpty() const { return m_firstRows.isEmpty(); }

    /// The first row that covers the pair, or -1; so the first k rows cover it when 0 <= firstRow < k.
    /// For a value with itself, the first row that covers the value. Constant time.
    [[nodiscard]] int firstRow(Choice first, Choice second) const
    {
        return m_firstRows[qsizetype(placeOf(first)) * m_valueCount + placeOf(second)];
    }

    /// Of the first `rowCount` rows, or of all when that is negative. These read 64 rows at a time.
    [[nodiscard]] QList<int> rowsCovering(Choice first, Choice second, int rowCount = -1) const;
    [[nodiscard]] int countCovering(Choice first, Choice second, int rowCount = -1) const;

private:
    [[nodiscard]] int placeOf(Choice choice) const { return m_firstValue[choice.dimension] + choice.value; }
    [[nodiscard]] quint64 coveringBits(int first, int second, int word, int rowCount) const;

    int m_valueCount = 0;
    int m_wordCount = 0;
    QList<int> m_firstValue;
    QList<bool> m_invalid;
    QList<quint64> m_rowsByValue; ///< A bit for each row, for each value in turn.
    QList<quint64> m_plainRows;   ///< Those without an invalid value.
    QList<int> m_firstRows;
};

} // namespace pathwise
