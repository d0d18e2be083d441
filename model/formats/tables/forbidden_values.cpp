#include "model/formats/tables/forbidden_values.h"

#include <algorithm>
#include <map>
#include <set>

namespace pathwise {
namespace {

/// For each dimension, the values of which it must have one.
using Conjunction = std::map<int, std::set<int>>;

bool collect(const ModelBuilder &builder, const Node &node, bool truth, Conjunction &conjunction);

/// For "`subject` is one of `literals`", or with `among` false for "is none of them".
bool collectValues(const ModelBuilder &builder, const Node &subject, std::span<const Node> literals,
                   bool among, Conjunction &conjunction)
{
    const int dimension = subject.op == Op::Name ? builder.dimensionNamed(subject.value.text) : -1;
    if (dimension < 0)
        return false;
    std::set<int> values;
    for (const Node &literal : literals)
        values.insert(literal.op == Op::Literal ? builder.valueEqualTo(dimension, literal.value) : -1);
    if (values.empty() || values.contains(-1))
        return false;
    if (!among) {
        if (builder.model().dimensions[dimension].values.size() != 2 || values.size() != 1)
            return false;
        values = {1 - *values.begin()};
    }
    return conjunction.emplace(dimension, std::move(values)).second;
}

/// Alternatives are plain only when they are all about one dimension.
bool collectAlternatives(const ModelBuilder &builder, const Node &node, bool truth, Conjunction &conjunction)
{
    Conjunction united;
    for (const Node &operand : node.operands) {
        Conjunction alternative;
        if (!collect(builder, operand, truth, alternative))
            return false;
        for (auto &[dimension, values] : alternative)
            united[dimension].merge(values);
        if (united.size() != 1)
            return false;
    }
    return !united.empty() && conjunction.insert(*united.begin()).second;
}

/// Adds what must hold for `node` to have this truth. False when a conjunction cannot say it.
bool collect(const ModelBuilder &builder, const Node &node, bool truth, Conjunction &conjunction)
{
    const std::span operands(node.operands);
    switch (node.op) {
    case Op::Not:
        return collect(builder, operands[0], !truth, conjunction);
    case Op::And:
    case Op::Or:
        if (truth != (node.op == Op::And))
            return collectAlternatives(builder, node, truth, conjunction);
        return std::ranges::all_of(
            operands, [&](const Node &operand) { return collect(builder, operand, truth, conjunction); });
    case Op::Implies:
        return !truth && collect(builder, operands[0], true, conjunction)
               && collect(builder, operands[1], false, conjunction);
    case Op::Equal:
    case Op::In:
    case Op::NotEqual:
        return collectValues(builder, operands[0], operands.subspan(1), truth == (node.op != Op::NotEqual),
                             conjunction);
    case Op::Name: {
        const Node yes{.value = Scalar::ofBoolean(true)};
        return collectValues(builder, node, {&yes, 1}, truth, conjunction);
    }
    default:
        return false;
    }
}

} // namespace

QList<WithoutPart> forbiddenValues(const ModelBuilder &builder, const Node &constraint)
{
    Conjunction conjunction;
    if (!collect(builder, constraint, false, conjunction))
        return {};
    QList<WithoutPart> parts;
    for (const auto &[index, values] : conjunction) {
        const Dimension &dimension = builder.model().dimensions[index];
        WithoutPart &part = parts.emplace_back(WithoutPart{dimension.id, {}});
        for (const int value : values)
            part.values.append(dimension.values[value].id);
    }
    return parts;
}

} // namespace pathwise
