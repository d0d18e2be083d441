#pragma once

#include "model/expression/node.h"

// Short ways to build the trees of imported constraints.
namespace pathwise {

[[nodiscard]] inline Node literalNode(Scalar value)
{
    return {.op = Op::Literal, .value = std::move(value)};
}

[[nodiscard]] inline Node nameNode(const QString &name)
{
    return {.op = Op::Name, .value = Scalar::ofText(name)};
}

template <typename... Operands>
[[nodiscard]] Node nodeOf(Op op, Operands &&...operands)
{
    Node node{.op = op};
    node.operands.reserve(sizeof...(operands));
    (node.operands.push_back(std::forward<Operands>(operands)), ...);
    return node;
}

} // namespace pathwise
