#include "engine/paths/walker.h"

#include "engine/paths/semantics/instance.h"
#include "model/tr.h"

#include <QDataStream>
#include <QIODevice>

namespace pathwise {

struct Walker::Position {
    std::shared_ptr<const paths::Program> program;
    paths::Instance instance;

    [[nodiscard]] std::shared_ptr<Position> copy() const { return std::make_shared<Position>(*this); }
    [[nodiscard]] bool has(TransitionRef ref) const
    {
        const QList<Machine> &machines = program->model.machines;
        return ref.machine >= 0 && ref.machine < machines.size() && ref.isValid()
               && ref.transition < machines[ref.machine].transitions.size();
    }
};

Walker::Walker(const Model &model)
{
    const auto program = std::make_shared<const paths::Program>(model);
    m_position = std::make_shared<Position>(Position{program, paths::Instance(*program)});
}

QList<StateRef> Walker::starts() const
{
    QList<StateRef> refs;
    for (const int start : m_position->program->starts)
        refs.append(m_position->program->refOf(start));
    return refs;
}

bool Walker::begin(StateRef start, const Row &data)
{
    const auto next = m_position->copy();
    if (!starts().contains(start) || !next->instance.begin(next->program->indexOf(start), data))
        return false;
    m_position = next;
    return true;
}

QList<Step> Walker::possibleSteps() const
{
    paths::Instance instance = m_position->instance;
    QList<Step> steps;
    for (const int transition : m_position->program->moves(instance.state())) {
        if (instance.canTake(transition))
            steps.append(m_position->program->stepOf(transition));
    }
    return steps;
}

std::optional<Step> Walker::take(TransitionRef transition)
{
    const auto next = m_position->copy();
    if (!next->has(transition) || !next->instance.take(next->program->indexOf(transition)))
        return std::nullopt;
    m_position = next;
    return next->program->stepOf(next->program->indexOf(transition));
}

QString Walker::whyNot(TransitionRef transition) const
{
    const paths::Program &program = *m_position->program;
    paths::Instance instance = m_position->instance;
    const int index = m_position->has(transition) ? program.indexOf(transition) : -1;
    paths::Failure failure;
    if (instance.take(index, &failure))
        return {};
    if (index >= 0 && program.transitions[index].blocked)
        return Tr::tr("it is blocked, or a state at its end is");
    if (!instance.isMove(index))
        return Tr::tr("it does not leave the current state");
    return failure.script
               ? failure.phrase()
               : Tr::tr("its guard “%1” does not hold").arg(program.transitions[index].guard->text);
}

StateRef Walker::state() const
{
    return m_position->program->refOf(m_position->instance.state());
}

QList<Walker::Reading> Walker::variables() const
{
    const paths::Instance &instance = m_position->instance;
    QList<Reading> readings;
    for (const Binder::Slot &slot : m_position->program->variables) {
        readings.append(
            {slot.machine, slot.name,
             instance.hasBegun() ? instance.position().branches[0].variables[readings.size()] : Scalar()});
    }
    return readings;
}

Row Walker::data() const
{
    return m_position->instance.data();
}

QString Walker::brokenInvariant() const
{
    const paths::Script *broken = brokenInvariantAt(*m_position->program, m_position->instance.position());
    return broken ? broken->text : QString();
}

QByteArray Walker::fingerprint() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    const paths::Position &position = m_position->instance.position();
    stream << position.state;
    for (const paths::Branch &branch : position.branches) {
        stream << branch.rows;
        for (const Scalar &value : branch.variables)
            stream << quint8(value.kind) << value.number << (value.text.isEmpty() ? QString() : value.text);
    }
    return bytes;
}

std::optional<Path> Walker::replay(const PathTest &test)
{
    const auto next = m_position->copy();
    bool intact = true;
    const paths::Draft draft = draftOf(*next->program, test, intact);
    std::optional<Path> path = intact ? next->instance.play(draft) : std::nullopt;
    if (path) {
        m_position = next;
        path->id = test.id;
        path->pinned = test.pinned;
        path->expected = test.expected;
    }
    return path;
}

} // namespace pathwise
