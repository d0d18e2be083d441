#pragma once

#include "engine/paths/semantics/program.h"

#include <span>

namespace pathwise::paths {

/// A tester's `pattern = replacement` over the events of one machine, such as
/// `begin, (put | delete)*, rollback = nothing`.
class DeclaredEquivalence {
public:
    struct Item {
        std::vector<int> transitions; ///< Those whose event it matches, ascending.
        bool repeats = false;
        int least = 1;
        /// In a replacement: the item of the pattern that is spelled alike, and whose steps this one takes
        /// over.
        int source = -1;
        QString spelling;

        [[nodiscard]] bool matches(int transition) const
        {
            return std::ranges::binary_search(transitions, transition);
        }
    };

    /// Throws Error.
    DeclaredEquivalence(const Program &program, int machine, const QString &declaration);

    /// Where each item's steps end in a match of at least one step at the beginning of `steps`. A repeat
    /// takes as few as it can, unless it is the last item.
    [[nodiscard]] std::optional<std::vector<int>> match(std::span<const int> steps) const;

    QString text;
    Subject subject;
    std::vector<Item> pattern;
    std::vector<Item> replacement;
};

/// Those of all machines. One that cannot be read is added to `problems` instead.
[[nodiscard]] std::vector<DeclaredEquivalence> declaredEquivalences(const Program &program,
                                                                    QList<Problem> &problems);

} // namespace pathwise::paths
