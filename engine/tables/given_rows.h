#pragma once

#include "engine/tables/constraints/oracle.h"
#include "engine/tables/diagnosis.h"
#include "engine/tables/table.h"

namespace pathwise::tables {

/// The rows that a table has to hold: the kept ones, and the model's stored tests, mended where need be.
class GivenRows {
public:
    GivenRows(const CompiledModel &compiled, const TableOptions &options, Diagnosis &diagnosis,
              const Job &job);

    /// For each given row, the cells that must stay. A valid row can have them.
    [[nodiscard]] const std::vector<Tuple> &demands() const { return m_demands; }
    /// Says where each row comes from and gives out ids, for a table that begins with the given rows.
    void describe(Table &table) const;

private:
    void addKept(const Row &row, int index);
    void addStored(const TableTest &test, const Row &row, bool lostValue);
    void add(Tuple demands, const Row &row, const RowInfo &info);
    [[nodiscard]] Tuple mended(Tuple demands);
    [[nodiscard]] QString reasonAgainst(const std::optional<Tuple> &demands);

    const CompiledModel &m_compiled;
    Diagnosis &m_diagnosis;
    Oracle m_oracle;
    std::vector<Tuple> m_demands;
    QList<Row> m_rows; ///< As they were given.
    QList<RowInfo> m_info;
    QList<RejectedRow> m_rejected;
    int m_nextId = 1;
};

} // namespace pathwise::tables
