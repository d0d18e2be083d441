#include "engine/runner/trial.h"

#include "model/error.h"
#include "model/tr.h"

namespace pathwise::runner {
namespace {

using Role = Instruction::Role;
using Kind = Failure::Kind;
using Status = Reply::Status;

constexpr qsizetype instructionsAtATime = 3000;
constexpr qsizetype stepsOfLongRun = 10'000;

QList<Request> requestsOf(const QList<Instruction> &instructions)
{
    QList<Request> requests;
    requests.reserve(instructions.size());
    for (const Instruction &instruction : instructions)
        requests << instruction.request;
    return requests;
}

/// Whether the value, or for a list its items, hold each of the expected results.
bool meets(const QJsonValue &value, const QStringList &expected)
{
    QStringList given;
    for (const auto &item : value.toArray() + value)
        given << (item.isString() ? item.toString() : jsonText(item));
    return std::ranges::all_of(expected, [&](const QString &each) { return given.contains(each); });
}

} // namespace

Trial::Trial(const Binding &binding, TestCase test, int factory, Oracles oracles, Observing observing)
    : m_binding(&binding), m_test(std::move(test)), m_factory(factory), m_oracles(oracles),
      m_observing(m_test.isRow ? Observing::Never : observing)
{
}

void Trial::run(Adapter &adapter)
{
    const qsizetype length = m_test.path.steps.size();
    qint64 warmedUp = 0;
    while (!m_ended) {
        QList<Instruction> instructions = nextInstructions(instructionsAtATime);
        // A long run is measured while its instance lives, so that one is disposed of apart.
        const bool isLong = length >= stepsOfLongRun;
        if (m_nextStep > length && (!isLong || instructions.isEmpty()))
            instructions << Instruction{.role = Role::Dispose, .request = Request::dispose(), .step = length};
        const QList<Reply> replies = adapter.exchange(requestsOf(instructions));
        for (qsizetype index = 0; index < instructions.size(); ++index)
            judge(instructions[index], replies[index]);
        if (instructions.isEmpty() || instructions.last().role == Role::Dispose)
            continue;
        if (m_ended && adapter.residentBytes() > 0) {
            adapter.exchange({Request::dispose()});
        } else if (const qint64 bytes = isLong ? adapter.residentBytes() : 0; bytes > 0) {
            warmedUp = warmedUp == 0 ? bytes : warmedUp;
            m_memoryGrowth = bytes - warmedUp;
        }
    }
}

void Trial::runTogether(const QList<Trial *> &trials, Adapter &adapter)
{
    QList<QList<Instruction>> scripts;
    QList<QList<Request>> requests;
    for (Trial *trial : trials) {
        scripts << (trial->nextInstructions(std::numeric_limits<qsizetype>::max())
                    << Instruction{.role = Role::Dispose,
                                   .request = Request::dispose(),
                                   .step = trial->m_test.path.steps.size()});
        requests << requestsOf(scripts.last());
    }
    // There is one reply for them all, so the time limit grows with the work.
    const auto longest = std::ranges::max_element(scripts, {}, &QList<Instruction>::size)->size();
    const Reply all =
        adapter.exchange({Request::together(requests)}, double(trials.size()) * (1 + double(longest) / 1000))
            .first();
    for (qsizetype index = 0; index < trials.size(); ++index) {
        const QJsonArray replies = all.value[index].toArray();
        if (all.endedProcess())
            trials[index]->judge(scripts[index].last(), all);
        for (qsizetype position = 0; position < scripts[index].size() && !trials[index]->m_ended;
             ++position) {
            const std::optional<Reply> reply = Reply::from(replies.at(position).toObject());
            if (!reply || reply->status == Status::Error)
                throw Error(Tr::tr("The adapter refused: %1.").arg(reply ? reply->message : "together"));
            trials[index]->judge(scripts[index][position], *reply);
        }
    }
}

QList<Instruction> Trial::nextInstructions(qsizetype enough)
{
    QList<Instruction> instructions;
    for (; m_nextStep <= m_test.path.steps.size() && instructions.size() < enough; ++m_nextStep) {
        const qsizetype first = instructions.size();
        addStep(instructions);
        for (qsizetype index = first; index < instructions.size(); ++index)
            instructions[index].step = m_nextStep;
    }
    return instructions;
}

void Trial::addStep(QList<Instruction> &instructions)
{
    const Path &path = m_test.path;
    const bool isLast = m_nextStep == path.steps.size();
    const Step *step = m_nextStep == 0 ? nullptr : &path.steps[m_nextStep - 1];
    const qsizetype before = instructions.size();
    instructions << (step ? m_binding->calls(*step, path.data)
                          : QList{m_binding->creation(m_test, m_factory)});
    if (m_test.isRow)
        instructions << m_binding->rowCall(path);
    else if (step && isLast && instructions.size() > before && !path.expected.isEmpty())
        instructions.last().expected << path.expected;

    const qsizetype afterCalls = instructions.size();
    if (m_oracles.invariants)
        instructions << m_binding->checks(step ? step->to : path.start);
    if (m_observing == Observing::EachStep || (m_observing == Observing::AtEnd && isLast))
        instructions << Instruction{Role::Observe, Request::observe()};
    // A refusal may be an exception, and the state must be checked after it all the same.
    if (step && step->refused && instructions.size() > afterCalls)
        instructions[afterCalls].request.chained = false;
}

void Trial::judge(const Instruction &instruction, const Reply &reply)
{
    if (m_ended)
        return;
    if (instruction.role == Role::RefusedCall && !reply.endedProcess()) {
        m_refused = m_refused || reply.status == Status::Raised || reply.isFalse();
        m_unrefused = instruction;
        return;
    }
    if (m_unrefused && !m_refused && m_oracles.invariants && !reply.endedProcess()) {
        fail(*m_unrefused, {.message = Tr::tr("it was accepted")}, Kind::NotRefused,
             Tr::tr("an exception, or false"));
    } else if (reply.status == Status::Done) {
        judgeValue(instruction, reply);
    } else if (reply.status == Status::Raised && instruction.role == Role::Check) {
        fail(instruction, reply, Kind::Check, "true");
    } else if (m_oracles.smoke || reply.endedProcess()) {
        fail(instruction, reply,
             reply.status == Status::Crashed ? Kind::Crash
             : reply.status == Status::Hung  ? Kind::Hang
                                             : Kind::Raised,
             Tr::tr("it returns"));
    } else {
        m_outcomes << reply.text();
        m_ended = true;
    }
    m_stepsPassed = m_failure ? std::max<qsizetype>(instruction.step - 1, 0) : instruction.step;
    m_ended = m_ended || instruction.role == Role::Dispose;
}

void Trial::judgeValue(const Instruction &instruction, const Reply &reply)
{
    const bool isCall = instruction.role == Role::Call;
    // Expected results are often prose for people. They bind the code only when it answers with a value.
    const bool isProse = m_test.isRow
                             ? reply.value.isNull() || reply.value.isBool()
                             : reply.value.isNull() && instruction.expected.contains(m_test.path.expected);
    if (reply.isFalse()
        && (instruction.role == Role::Check || (isCall && m_test.isRow && m_oracles.invariants)))
        fail(instruction, reply, Kind::Check, "true");
    else if (isCall && m_oracles.invariants && !instruction.expected.isEmpty() && !isProse
             && !meets(reply.value, instruction.expected))
        fail(instruction, reply, Kind::Result, instruction.expected.join("; "));
    else if (instruction.role == Role::Observe)
        m_observations << Observation{instruction.step, jsonText(reply.value)};
    const bool isFinalState =
        instruction.role == Role::Observe && instruction.step == m_test.path.steps.size();
    if (m_oracles.recorded && !reply.value.isNull() && (isCall || isFinalState))
        m_outcomes << (isCall ? instruction.callable->name : "observe") + " = " + reply.text();
}

void Trial::fail(const Instruction &instruction, const Reply &reply, Failure::Kind kind,
                 const QString &expected)
{
    const Callable *callable = instruction.callable;
    const QString check = callable                            ? callable->name
                          : instruction.role == Role::Observe ? "observe"
                                                              : "dispose";
    const QString location = reply.location.isEmpty() && callable ? callable->location : reply.location;
    m_failure =
        failureAt(instruction.step, {kind, check, expected, reply.text().isEmpty() ? "null" : reply.text(),
                                     reply.type, location, reply.output});
    m_ended = true;
}

Failure Trial::failureAt(qsizetype steps, Failure failure) const
{
    failure.factory = m_binding->factoryText(m_test, m_factory);
    failure.test = m_test;
    if (steps < m_test.path.steps.size()) {
        failure.test.path.steps.resize(steps);
        failure.test.path.expected.clear();
    }
    return failure;
}

} // namespace pathwise::runner
