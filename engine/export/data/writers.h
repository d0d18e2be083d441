#pragma once

#include "engine/export/export.h"

// The formats that are written piece by piece, and so hold any number of tests.
namespace pathwise {

/// CSV or TSV, as the options say.
Exported writeDelimitedTable(const Model &model, const Table &table, const ExportOptions &options,
                             QIODevice &device);
Exported writeJsonTable(const Model &model, const Table &table, const ExportOptions &options,
                        QIODevice &device);
Exported writeTextTable(const Model &model, const Table &table, const ExportOptions &options,
                        QIODevice &device);

[[nodiscard]] std::unique_ptr<PathWriter>
delimitedPathWriter(const Model &model, Strategy strategy, const ExportOptions &options, QIODevice &device);
[[nodiscard]] std::unique_ptr<PathWriter> jsonPathWriter(const Model &model, QIODevice &device);
[[nodiscard]] std::unique_ptr<PathWriter> textPathWriter(const Model &model, QIODevice &device);

/// Gives the suite's tests to a sink.
void replayTests(const PathSuite &suite, PathSink &sink, const Job &job);

} // namespace pathwise
