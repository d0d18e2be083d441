#include "engine/paths/semantics/constants.h"

#include "model/expression/evaluator.h"

namespace pathwise::paths {

namespace {

constexpr qint64 maximumSettings = 1024;

bool readsDimension(const Node &expression)
{
    bool found = false;
    forEachNode(expression, [&](const Node &node) {
        found = found || node.op == Op::Dimension || node.op == Op::ValueIn || node.op == Op::Applies;
    });
    return found;
}

} // namespace

void forEachAssignment(const Node &action, const std::function<void(int, const Node &)> &visit)
{
    forEachNode(action, [&](const Node &node) {
        if (node.op == Op::Assign)
            visit(node.operands[0].slot, node.operands[1]);
    });
}

std::vector<int> slotsRead(const Node &expression)
{
    std::vector<int> found;
    forEachNode(expression, [&](const Node &node) {
        if (node.op == Op::Variable && std::ranges::find(found, node.slot) == found.end())
            found.push_back(node.slot);
    });
    return found;
}

Constants::Constants(const Program &program) : m_values(program.variables.size(), QList<Scalar>{Scalar{}})
{
    program.forEachScript([&](const Script &script) {
        forEachAssignment(script.root, [&](int slot, const Node &value) {
            if (!slotsRead(value).empty() || readsDimension(value))
                m_values[slot].reset();
            if (!m_values[slot])
                return;
            if (const Scalar constant = evaluate(value, {}); !m_values[slot]->contains(constant))
                m_values[slot]->append(constant);
        });
    });
}

std::optional<QList<Scalar>> Constants::valuesOf(const Node &expression) const
{
    if (readsDimension(expression))
        return std::nullopt;
    const std::vector<int> read = slotsRead(expression);
    qint64 settings = 1;
    for (const int slot : read) {
        settings *= m_values[slot] ? m_values[slot]->size() : maximumSettings + 1;
        if (settings > maximumSettings)
            return std::nullopt;
    }
    QList<Scalar> values;
    std::vector<Scalar> variables(m_values.size());
    for (qint64 setting = 0; setting < settings; ++setting) {
        qint64 digits = setting;
        for (const int slot : read) {
            variables[slot] = m_values[slot]->at(digits % m_values[slot]->size());
            digits /= m_values[slot]->size();
        }
        if (const Scalar value = evaluate(expression, variables); !value.isFault())
            values.append(value);
    }
    return values;
}

bool Constants::neverHolds(const Script *guard) const
{
    if (!guard || !guard->error.isEmpty())
        return false;
    // A guard that can only fault is left to the walk, which names the fault.
    const auto values = valuesOf(guard->root);
    return values && !values->isEmpty() && std::ranges::none_of(*values, &Scalar::isTrue);
}

} // namespace pathwise::paths
