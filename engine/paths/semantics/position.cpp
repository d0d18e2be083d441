#include "engine/paths/semantics/position.h"

#include "engine/paths/semantics/data_rows.h"
#include "model/expression/evaluator.h"
#include "model/tr.h"

namespace pathwise::paths {

namespace {

std::span<const int> cellsOf(const Row &row)
{
    return {row.constData(), size_t(row.size())};
}

void noteFault(Failure *failure, const Script &script, const Scalar &fault)
{
    if (failure)
        *failure = {&script, displayText(fault)};
}

bool isReadable(const Script &script, Failure *failure)
{
    if (!script.error.isEmpty() && failure)
        *failure = {&script, script.error};
    return script.error.isEmpty();
}

bool passGuard(const Script *guard, Position &position, Failure *failure)
{
    if (!guard)
        return true;
    if (!isReadable(*guard, failure))
        return false;
    for (auto branch = position.branches.begin(); branch != position.branches.end();) {
        const auto refuses = [&](const Row &row) {
            const Scalar value = evaluate(guard->root, branch->variables, cellsOf(row));
            if (value.isFault())
                noteFault(failure, *guard, value);
            return !value.isTrue();
        };
        if (!guard->dimensions.isEmpty())
            branch->rows.removeIf(refuses);
        const bool refused = guard->dimensions.isEmpty() ? refuses({}) : branch->rows.isEmpty();
        branch = refused ? position.branches.erase(branch) : branch + 1;
    }
    return !position.branches.empty();
}

bool runAction(const Script *action, Position &position, Failure *failure)
{
    if (!action)
        return true;
    if (!isReadable(*action, failure))
        return false;
    const auto runs = [&](std::vector<Scalar> &variables, const Row &row) {
        const std::optional<Scalar> fault = execute(action->root, variables, cellsOf(row));
        if (fault)
            noteFault(failure, *action, *fault);
        return !fault;
    };
    if (action->dimensions.isEmpty()) {
        for (auto branch = position.branches.begin(); branch != position.branches.end();)
            branch = runs(branch->variables, {}) ? branch + 1 : position.branches.erase(branch);
        return !position.branches.empty();
    }
    std::vector<Branch> split;
    for (const Branch &branch : position.branches) {
        for (const Row &row : branch.rows) {
            std::vector<Scalar> variables = branch.variables;
            if (!runs(variables, row))
                continue;
            const auto same = std::ranges::find(split, variables, &Branch::variables);
            if (same == split.end())
                split.push_back({std::move(variables), {row}});
            else
                same->rows.append(row);
        }
    }
    position.branches = std::move(split);
    return !position.branches.empty();
}

} // namespace

bool Position::allows(const std::function<bool(const Row &)> &accept) const
{
    return std::ranges::any_of(
        branches, [&](const Branch &branch) { return std::ranges::any_of(branch.rows, accept); });
}

QString Failure::phrase() const
{
    QString why = cause;
    if (why.endsWith(u'.'))
        why.chop(1);
    if (script->subject.field == Subject::Field::Variables)
        return Tr::tr("a variable cannot get its first value: %1").arg(why);
    return (script->error.isEmpty() ? Tr::tr("“%1” fails: %2") : Tr::tr("“%1” cannot be read: %2"))
        .arg(script->text, why);
}

bool beginAt(const Program &program, int start, const Row &data, Position &result, Failure *failure)
{
    result = {start, {{std::vector<Scalar>(program.variables.size()), {}}}};
    if (program.data) {
        result.branches[0].rows = program.data->casesWith(data);
        if (result.branches[0].rows.isEmpty())
            return false;
    }
    for (const ScriptPointer &script : program.setup) {
        if (!runAction(script.get(), result, failure))
            return false;
    }
    return start == aheadOfStart || runAction(program.states[start].action.get(), result, failure);
}

bool takeStep(const Program &program, const Position &from, int transition, Position &result,
              Failure *failure)
{
    const TransitionCode &code = program.transitions[transition];
    result = from;
    if (from.state != aheadOfStart) {
        if (from.state != code.from && !runAction(program.states[code.from].action.get(), result, failure))
            return false;
        if (!passGuard(code.guard.get(), result, failure))
            return false;
    }
    result.state = code.to;
    return runAction(code.action.get(), result, failure)
           && runAction(program.states[code.to].action.get(), result, failure);
}

std::array<const Script *, 2> invariantsOf(const Program &program, int state)
{
    if (state == aheadOfStart)
        return {};
    const StateCode &code = program.states[state];
    return {code.invariant.get(), program.machineInvariants[code.ref.machine].get()};
}

bool isBrokenAt(const Script *invariant, const Position &position, Row *witness)
{
    if (!invariant || !invariant->error.isEmpty())
        return false;
    for (const Branch &branch : position.branches) {
        const qsizetype rows = invariant->dimensions.isEmpty() ? 1 : branch.rows.size();
        for (qsizetype index = 0; index < rows; ++index) {
            const Row row = branch.rows.value(index);
            const Scalar value = evaluate(invariant->root, branch.variables, cellsOf(row));
            if (value.isTrue() || value.kind == Scalar::Kind::None)
                continue;
            if (witness)
                *witness = row;
            return true;
        }
    }
    return false;
}

const Script *brokenInvariantAt(const Program &program, const Position &position)
{
    for (const Script *invariant : invariantsOf(program, position.state)) {
        if (isBrokenAt(invariant, position))
            return invariant;
    }
    return nullptr;
}

} // namespace pathwise::paths
