#include "engine/tables/constraints/rule_compiler.h"

#include "engine/tables/operators.h"

#include <algorithm>
#include <map>

namespace pathwise::tables {

namespace {
constexpr size_t maximumCases = 8'000'000;
}

RuleCompiler::RuleCompiler(Programs &programs, std::vector<int> realSizes)
    : m_programs(programs), m_realSizes(std::move(realSizes))
{
}

int RuleCompiler::compile(const Node &node, Exits exits)
{
    return m_programs.then(programFor(node), [&](int result) {
        const Scalar &scalar = scalarOf(result);
        if (scalar.kind == Scalar::Kind::None)
            return exits.ifUnknown;
        return scalar.isTrue() ? exits.ifTrue : exits.ifFalse;
    });
}

int RuleCompiler::resultFor(const Scalar &scalar)
{
    int &result = m_results[scalar];
    if (result == 0) {
        m_scalars << scalar;
        result = -int(m_scalars.size());
    }
    return result;
}

int RuleCompiler::leafFor(const Node &node)
{
    if (node.op != Op::Dimension && node.op != Op::ValueIn && node.op != Op::Applies)
        return resultFor(evaluate(node, {}));
    const int real = m_realSizes[node.slot];
    std::vector<int> children(real, resultFor(Scalar::ofBoolean(node.op == Op::Applies)));
    for (const int value : node.values)
        children[value] = resultFor(Scalar::ofBoolean(true));
    for (int value = 0; value < node.domain.size(); ++value)
        children[value] = resultFor(node.domain[value]);
    children.resize(m_programs.sizes()[node.slot],
                    resultFor(node.op == Op::Applies ? Scalar::ofBoolean(false) : Scalar()));
    return m_programs.test(node.slot, children);
}

void RuleCompiler::addSteps(const Node &node, std::vector<Step> &steps)
{
    const bool folds = foldsFromLeft(node.op) && node.operands.size() > 1;
    for (const Node &operand : node.operands) {
        const bool isFirst = &operand == &node.operands.front();
        if (isFirst && folds && foldsFromLeft(operand.op) && !operand.operands.empty())
            addSteps(operand, steps);
        else
            steps.push_back({&operand, node.op,
                             node.op == Op::Count || (folds ? !isFirst : &operand == &node.operands.back())});
    }
}

RuleCompiler::Memory RuleCompiler::advance(Memory memory, const Step &step, int result)
{
    memory.push_back(result);
    if (!step.applies)
        return memory;
    const auto [entry, isNew] = m_applied.try_emplace(memory + char32_t(step.op));
    if (isNew) {
        std::vector<Scalar> operands;
        for (const char32_t each : memory)
            operands.push_back(scalarOf(int(each)));
        if (step.op == Op::Count)
            operands.back() = operatorResult(Op::Count, std::span(operands).last(1));
        entry->second = resultFor(operatorResult(step.op == Op::Count ? Op::Add : step.op, operands));
    }
    return {char32_t(entry->second)};
}

int RuleCompiler::programFor(const Node &node)
{
    if (node.operands.empty())
        return leafFor(node);
    std::vector<Step> steps;
    addSteps(node, steps);

    // Forward, what can be remembered before each step. Backward, the program that goes on from there.
    std::vector<int> operands;
    std::vector<std::map<Memory, int>> programs(steps.size() + 1);
    programs.front()[{}] = 0;
    size_t cases = 0;
    for (size_t step = 0; step < steps.size(); ++step) {
        operands.push_back(programFor(*steps[step].operand));
        const std::vector<int> results = m_programs.resultsOf(operands.back());
        cases += results.size() * programs[step].size();
        if (cases > maximumCases)
            refuseIntricateRules();
        for (const auto &before : programs[step]) {
            for (const int result : results) {
                const Memory after = advance(before.first, steps[step], result);
                programs[step + 1][after] = int(after.front());
            }
        }
    }
    for (size_t step = steps.size(); step-- > 0;) {
        for (auto &before : programs[step]) {
            before.second = m_programs.then(operands[step], [&](int result) {
                return programs[step + 1][advance(before.first, steps[step], result)];
            });
        }
    }
    return programs.front().begin()->second;
}

} // namespace pathwise::tables
