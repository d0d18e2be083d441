#pragma once

#include "model/expression/evaluator.h"

namespace pathwise::tables {

/// What a rule's operator gives for these operands, as truthOf() would have it.
[[nodiscard]] inline Scalar operatorResult(Op op, std::span<const Scalar> operands)
{
    Node node{.op = op};
    node.operands.reserve(operands.size());
    for (const Scalar &operand : operands)
        node.operands.push_back({.value = operand});
    const Scalar result = evaluate(node, {});
    const bool compares = op == Op::Iff || (op >= Op::Equal && op <= Op::Like);
    return compares && result.isFault() ? Scalar::ofBoolean(false) : result;
}

/// Whether `op(a, b, c)` is `op(op(a, b), c)`.
[[nodiscard]] inline bool foldsFromLeft(Op op)
{
    return op == Op::And || op == Op::Or || (op >= Op::Add && op <= Op::Quotient) || op == Op::Min
           || op == Op::Max;
}

} // namespace pathwise::tables
