#include "engine/tables/verifier/statements.h"

#include "model/expression/binder.h"
#include "model/naming.h"
#include "model/tr.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace pathwise::tables {

namespace {

Node constantNode(bool truth)
{
    return {.value = Scalar::ofBoolean(truth)};
}

Node matcherOf(const Model &model, const Without &without)
{
    Node all{.op = Op::And};
    for (const WithoutPart &part : without.parts) {
        Node any{.op = Op::ValueIn, .slot = indexOfId(model.dimensions, part.dimension)};
        if (any.slot < 0)
            return constantNode(false);
        const QList<Value> &values = model.dimensions[any.slot].values;
        const QSet<ValueId> listed(part.values.begin(), part.values.end());
        for (int value = 0; value < values.size(); ++value) {
            if (listed.contains(values[value].id))
                any.values << value;
        }
        all.operands.push_back(std::move(any));
    }
    return all.operands.empty() ? constantNode(false) : all;
}

Statements::Ban banOf(Node node, Truth breaking)
{
    std::set<int> read;
    forEachNode(node, [&](const Node &each) { read.insert(each.slot); });
    return {std::move(node), breaking, {read.lower_bound(0), read.end()}};
}

} // namespace

Statements::Statements(const Model &model)
{
    const Binder binder(model);
    for (const Without &without : model.withouts)
        bans.push_back(banOf(matcherOf(model, without), Truth::True));
    for (const Rule &rule : model.rules) {
        Expression bound = binder.rule(rule.text);
        bans.push_back(banOf(bound.isValid() ? std::move(bound.root) : constantNode(true), Truth::False));
    }
    for (int index = 0; index < model.dimensions.size(); ++index) {
        const Dimension &dimension = model.dimensions[index];
        if (dimension.values.isEmpty())
            nestings[index] = constantNode(false);
        else if (dimension.condition.trimmed().isEmpty())
            continue;
        else if (Expression bound = binder.rule(dimension.condition); bound.isValid())
            nestings[index] = std::move(bound.root);
    }
}

QString Statements::faultInCells(const Model &model, const Row &row) const
{
    if (row.size() != model.dimensions.size())
        return Tr::tr("It does not have one cell for each dimension.");
    int invalidCount = 0;
    for (int index = 0; index < row.size(); ++index) {
        const Dimension &dimension = model.dimensions[index];
        const auto nesting = nestings.find(index);
        if (nesting != nestings.end() && truthOf(nesting->second, row) != Truth::True) {
            if (row[index] != notApplicable)
                return Tr::tr("%1 applies only when %2").arg(dimension.name, dimension.condition.simplified())
                       + u'.';
        } else if (row[index] < 0 || row[index] >= dimension.values.size()) {
            return Tr::tr("It has no value for “%1”.").arg(dimension.name);
        } else if (dimension.values[row[index]].invalid && ++invalidCount > 1) {
            return Tr::tr("It holds more than one invalid value.");
        }
    }
    return {};
}

QString Statements::fault(const Model &model, const Row &row) const
{
    if (QString inCells = faultInCells(model, row); !inCells.isEmpty())
        return inCells;
    const auto broken = std::ranges::find_if(bans, [&](const Ban &ban) { return ban.forbids(row); });
    if (broken == bans.end())
        return {};
    const qsizetype index = broken - bans.begin();
    return Tr::tr("It breaks “%1”.")
        .arg(index < model.withouts.size() ? withoutSentence(model, model.withouts[index])
                                           : model.rules[index - model.withouts.size()].text.simplified());
}

} // namespace pathwise::tables
