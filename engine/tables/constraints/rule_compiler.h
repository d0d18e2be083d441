#pragma once

#include "engine/tables/constraints/programs.h"
#include "model/expression/node.h"

#include <QHash>

namespace pathwise::tables {

/// Turns bound expressions into branching programs.
///
/// A program reads its operands one after the other and remembers only what it has computed so far, so a
/// sum has a node for each partial sum, and not for each way of reaching it.
class RuleCompiler {
public:
    /// The programs to go on with.
    struct Exits {
        int ifFalse = reject;
        int ifTrue = accept;
        int ifUnknown = accept;
    };

    RuleCompiler(Programs &programs, std::vector<int> realSizes);

    [[nodiscard]] int compile(const Node &node, Exits exits);

private:
    /// The results that a program remembers between two operands.
    using Memory = std::u32string;
    struct Step {
        const Node *operand = nullptr;
        Op op = Op::Literal;
        bool applies = false; ///< Whether `op` is applied to all that is remembered, after this operand.
    };

    [[nodiscard]] int resultFor(const Scalar &scalar);
    [[nodiscard]] const Scalar &scalarOf(int result) const { return m_scalars[-1 - result]; }
    [[nodiscard]] int programFor(const Node &node);
    [[nodiscard]] int leafFor(const Node &node);
    [[nodiscard]] Memory advance(Memory memory, const Step &step, int result);
    static void addSteps(const Node &node, std::vector<Step> &steps);

    Programs &m_programs;
    std::vector<int> m_realSizes;
    QList<Scalar> m_scalars;
    QHash<Scalar, int> m_results;
    std::unordered_map<Memory, int> m_applied;
};

} // namespace pathwise::tables
