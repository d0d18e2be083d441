#pragma once

#include "engine/coverage/existing_paths.h"
#include "engine/coverage/failure_analysis.h"
#include "engine/export/report/blocks.h"

#include <optional>

// What `coverage` found, and the forms in which it says so.
namespace pathwise::cli {

struct RowFindings {
    ExistingRows existing;
    SuiteReview review;
    FailureAnalysis failures;
    std::optional<QList<Row>> completing; ///< These two only when asked for.
    std::optional<Subset> subset;
};

struct PathFindings {
    QList<ExistingPath> tests;
    PathReview review;
};

/// One sentence.
[[nodiscard]] QString coverageSummary(const RowFindings &findings);
[[nodiscard]] QString coverageSummary(const PathFindings &findings);

/// No list is longer than `mostListed`.
[[nodiscard]] Blocks coverageBlocks(const Model &model, const RowFindings &findings, int mostListed);
[[nodiscard]] Blocks coverageBlocks(const Model &model, const PathFindings &findings, int mostListed);
/// For a terminal, and so without the pictures.
[[nodiscard]] QByteArray blocksAsText(const Blocks &blocks);

[[nodiscard]] QByteArray coverageJson(const Model &model, const RowFindings &findings);
[[nodiscard]] QByteArray coverageJson(const Model &model, const PathFindings &findings);

} // namespace pathwise::cli
