#pragma once

#include "model/formats/tables/pict_format.h"

#include <optional>

namespace pathwise::cli {

struct PictArguments {
    static constexpr int highestOrder = std::numeric_limits<int>::max();

    PictOptions syntax{.likePict = true};
    std::optional<int> order; ///< highestOrder for `/o:max`.
    std::optional<int> seed;
    QString seedFile;
    bool caseSensitive = false;
    bool statistics = false;
    bool json = false;
    bool quick = false;
};

/// The words after the model's name, such as `/o:2` or `-o:2`. Throws Error.
[[nodiscard]] PictArguments parsePictOptions(const QStringList &words);
[[nodiscard]] QString pictHelp();

} // namespace pathwise::cli
