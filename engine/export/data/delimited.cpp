#include "engine/export/data/columns.h"
#include "engine/export/data/step_cache.h"
#include "engine/export/data/writers.h"
#include "engine/export/escaping.h"
#include "engine/export/output.h"

#include <QSet>

namespace pathwise {
namespace {

/// Turns cells into CSV or TSV, and notes those that look like formulas.
class CellEncoder {
public:
    explicit CellEncoder(const ExportOptions &options)
        : m_csv(options.format == ExportFormat::Csv), m_safe(options.spreadsheetSafe)
    {
    }

    /// Excel reads a file as UTF-8 only after a byte order mark.
    [[nodiscard]] QByteArrayView opening() const { return m_safe ? "\xef\xbb\xbf" : ""; }
    [[nodiscard]] QByteArrayView separator() const { return m_csv ? "," : "\t"; }

    /// Each cell after a separator.
    QByteArray following(const QStringList &cells)
    {
        QString text;
        for (const QString &cell : cells)
            text.append(m_csv ? u',' : u'\t').append(encoded(cell));
        return text.toUtf8();
    }

    QByteArray line(const QStringList &cells) { return following(cells).mid(1) + '\n'; }

    [[nodiscard]] Exported exported(const QStringList &warnings = {}) const { return {warnings, m_formulas}; }

private:
    QString encoded(const QString &cell)
    {
        const Escaping escaping = m_csv ? Escaping::Csv : Escaping::Tsv;
        if (!looksLikeFormula(cell))
            return escaped(cell, escaping);
        if (!m_safe && !m_noted.contains(cell)) {
            m_noted.insert(cell);
            m_formulas << cell;
        }
        return escaped(m_safe ? u'\'' + cell : cell, escaping);
    }

    bool m_csv;
    bool m_safe;
    QSet<QString> m_noted;
    QStringList m_formulas;
};

class DelimitedPathWriter : public PathWriter {
public:
    DelimitedPathWriter(const Model &model, Strategy strategy, const ExportOptions &options,
                        QIODevice &device)
        : m_output(device), m_encoder(options), m_columns(model, strategy),
          m_steps([this](const Step &step) { return m_encoder.following(m_columns.stepCells(step)); })
    {
        m_output << m_encoder.opening();
    }

    void beginTest(const Path &test) override
    {
        writeHeadings();
        m_id = int(test.id);
        m_start = PathColumns::startOf(test);
        m_testCells = m_encoder.following(m_columns.testCells(test)) + '\n';
        m_number = 0;
    }

    void addStep(const Step &step) override
    {
        ++m_number;
        writeRow(m_steps.of(step), step.argument);
    }

    void endTest() override
    {
        if (m_number == 0)
            writeRow(m_encoder.following(m_columns.stepCells(m_start)), 0);
    }

    Exported finish(const PathSuite &) override
    {
        writeHeadings();
        m_output.flush();
        return m_encoder.exported();
    }

private:
    void writeHeadings()
    {
        if (!std::exchange(m_begun, true))
            m_output << m_encoder.line(m_columns.headings());
    }

    void writeRow(const QByteArray &stepCells, int argument)
    {
        m_output << m_id << m_encoder.separator() << m_number << stepCells;
        if (m_columns.hasArgument())
            m_output << m_encoder.separator();
        if (m_columns.hasArgument() && argument != 0)
            m_output << argument;
        m_output << m_testCells;
    }

    Output m_output;
    CellEncoder m_encoder;
    PathColumns m_columns;
    StepCache<QByteArray> m_steps;
    bool m_begun = false;
    qint64 m_id = 0;
    qint64 m_number = 0;
    Step m_start;
    QByteArray m_testCells;
};

} // namespace

Exported writeDelimitedTable(const Model &model, const Table &table, const ExportOptions &options,
                             QIODevice &device)
{
    Output output(device);
    CellEncoder encoder(options);
    TableColumns columns(model, table, options);
    output << encoder.opening() << encoder.line(columns.headings());
    for (qsizetype row = 0; row < table.rows.size(); ++row)
        output << encoder.line(columns.cells(row));
    output.flush();
    return encoder.exported(columns.warnings());
}

std::unique_ptr<PathWriter> delimitedPathWriter(const Model &model, Strategy strategy,
                                                const ExportOptions &options, QIODevice &device)
{
    return std::make_unique<DelimitedPathWriter>(model, strategy, options, device);
}

} // namespace pathwise
