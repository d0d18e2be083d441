#include "model/formats/tables/flat_conditions.h"

#include "model/error.h"
#include "model/expression/evaluator.h"
#include "model/tr.h"

#include <algorithm>
#include <set>

namespace pathwise {

Condition ConditionMaker::where(const Node &node, bool truth, bool orUnknown)
{
    spend();
    const auto part = [&](int index, bool wanted) { return where(node.operands[index], wanted, orUnknown); };
    const auto both = [](Condition first, Condition second) {
        return junction(true, {std::move(first), std::move(second)});
    };
    switch (node.op) {
    case Op::Not:
        return part(0, !truth);
    case Op::And:
    case Op::Or: {
        std::vector<Condition> parts;
        parts.reserve(node.operands.size());
        for (const Node &operand : node.operands)
            parts.push_back(where(operand, truth, orUnknown));
        return junction(truth == (node.op == Op::And), std::move(parts));
    }
    case Op::Implies:
        return junction(!truth, {part(0, !truth), part(1, truth)});
    case Op::Iff:
        return junction(false, {both(part(0, true), part(1, truth)), both(part(0, false), part(1, !truth))});
    case Op::Choice: {
        const Condition yes = part(0, true);
        const Condition no = part(0, false);
        bool mayBeUnknown = false;
        forEachNode(node.operands[0], [&](const Node &each) {
            mayBeUnknown |= each.slot >= 0 && !m_model.dimensions[each.slot].condition.isEmpty();
        });
        return junction(false, {both(yes, part(1, truth)), both(no, part(2, truth)),
                                orUnknown && mayBeUnknown ? both(yes, no) : junction(false, {})});
    }
    default:
        return comparison(node, truth, orUnknown);
    }
}

Condition ConditionMaker::comparison(const Node &node, bool truth, bool orUnknown)
{
    std::set<int> involved;
    bool nested = false;
    forEachNode(node, [&](const Node &each) {
        if (each.slot >= 0) {
            involved.insert(each.slot);
            nested |= !m_model.dimensions[each.slot].condition.isEmpty();
        }
    });
    if (involved.size() > 1 && !nested) {
        if (const QString text = m_dialect.comparison(node, truth, m_flat); !text.isEmpty())
            return {.kind = Condition::Kind::Comparison, .text = text};
    }
    m_row.resize(m_flat.size());
    return cases(std::vector(involved.begin(), involved.end()), [&] {
        const Truth found = truthOf(node, m_row);
        return found == Truth::Unknown ? orUnknown : (found == Truth::True) == truth;
    });
}

Condition ConditionMaker::cases(std::span<const int> dimensions, const std::function<bool()> &holds)
{
    if (dimensions.empty())
        return junction(holds(), {});
    const int dimension = dimensions.front();
    QList<int> enough;
    std::vector<Condition> alternatives;
    for (int value = 0; value < m_flat[dimension].values.size(); ++value) {
        spend();
        m_row[dimension] = value < m_model.dimensions[dimension].values.size() ? value : notApplicable;
        Condition rest = cases(dimensions.subspan(1), holds);
        if (rest.isConstant(true))
            enough.append(value);
        else
            alternatives.push_back(junction(true, {among(dimension, {value}), std::move(rest)}));
    }
    alternatives.push_back(among(dimension, enough));
    return junction(false, std::move(alternatives));
}

Condition ConditionMaker::among(int dimension, const QList<int> &values) const
{
    if (values.isEmpty() || values.size() == m_flat[dimension].values.size())
        return junction(!values.isEmpty(), {});
    return {.kind = Condition::Kind::Among, .dimension = dimension, .values = values};
}

Condition ConditionMaker::junction(bool all, std::vector<Condition> parts)
{
    Condition whole{.kind = all ? Condition::Kind::All : Condition::Kind::Any};
    for (Condition &part : parts) {
        if (part.isConstant(!all))
            return part;
        if (part.kind == whole.kind)
            std::ranges::move(part.parts, std::back_inserter(whole.parts));
        else
            whole.parts.push_back(std::move(part));
    }
    return whole.parts.size() == 1 ? std::move(whole.parts.front()) : std::move(whole);
}

void ConditionMaker::spend()
{
    if (++m_spent > maximumListedCases)
        throw Error(Tr::tr("It has too many cases to list."));
}

} // namespace pathwise
