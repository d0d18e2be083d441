#include "tests/engine/paths/toy_machine.h"

#include "model/edits.h"
#include "tests/support/fixtures.h"

namespace pathwise::test {

ToyMachine::ToyMachine(Random &random, bool withDimensions)
    : stateCount(2 + random.below(3)), starts{0}, hasDimensions(withDimensions),
      hasWithout(withDimensions && random.below(2) == 0)
{
    const int count = 3 + random.below(5);
    int reached = 1;
    for (int index = 0; index < count; ++index) {
        Move move{random.below(reached), random.below(std::min(reached + 1, stateCount)), random.below(3)};
        reached = std::max(reached, move.to + 1);
        if (random.below(2) == 0)
            move.guard = Guard(random.below(withDimensions ? 8 : 6));
        if (random.below(3) > 0)
            move.action = Action(random.below(withDimensions ? 6 : 5));
        move.operand = random.below(3);
        move.cost = random.below(5) == 0 ? random.below(4) : 1;
        move.data = withDimensions && random.below(2) == 0 ? random.below(8) : 0;
        moves.push_back(move);
    }
    if (random.below(4) == 0)
        starts.insert(random.below(stateCount));
    finals = {random.below(stateCount), random.below(stateCount)};
    if (random.below(4) == 0)
        shared = {random.below(stateCount), random.below(stateCount)};
}

Model ToyMachine::model() const
{
    Model result;
    if (hasDimensions)
        result =
            modelOf({"A: a0 a1", "B: b0 b1", "C: c0 c1"}, hasWithout ? QStringList{"a1 b1"} : QStringList());
    const MachineId id = addMachine(result, "Toy");
    Machine &machine = result.machines[0];
    machine.variables = {{"x", "0"}, {"n", "0"}};
    for (int index = 0; index < stateCount; ++index) {
        addState(result, id, QString("s%1").arg(index));
        machine.states[index].start = starts.contains(index);
        machine.states[index].final = finals.contains(index);
        machine.states[index].shared = shared.contains(index) ? "both" : "";
    }
    const QStringList guards{"",          "x = #",     "x != #", "n >= # + 1",
                             "n < # + 1", "n % 2 = 0", "A = a@", "B = b@"};
    const QStringList actions{"", "x = #", "x = (x + 1) % 3", "n++", "n = 0", "x = C == c1 ? 1 : 0"};
    for (const Move &move : moves) {
        const auto filled = [&](QString text) {
            return text.replace('#', QString::number(move.operand))
                .replace('@', QString::number(move.operand % 2));
        };
        addTransition(result, id, machine.states[move.from].id, machine.states[move.to].id,
                      QString("e%1").arg(move.event));
        Transition &transition = machine.transitions.last();
        transition.guard = filled(guards[int(move.guard)]);
        transition.action = filled(actions[int(move.action)]);
        transition.cost = move.cost;
        for (int dimension = 0; dimension < 3; ++dimension) {
            if (move.data >> dimension & 1)
                transition.data << result.dimensions[dimension].id;
        }
    }
    return result;
}

std::optional<ToyMachine::Spot> ToyMachine::take(Spot spot, int move, unsigned row) const
{
    const Move &taken = moves[move];
    const int k = taken.operand;
    const std::array holds{
        true,           spot.x == k,     spot.x != k,           spot.n >= k + 1,
        spot.n < k + 1, spot.n % 2 == 0, int(row & 1) == k % 2, int(row >> 1 & 1) == k % 2};
    const bool leaves =
        spot.state == taken.from || (shared.contains(spot.state) && shared.contains(taken.from));
    if (!leaves || !holds[int(taken.guard)])
        return std::nullopt;
    const std::array x{spot.x, k, (spot.x + 1) % 3, spot.x, spot.x, int(row >> 2 & 1)};
    const std::array n{spot.n, spot.n, spot.n, spot.n == 7 ? 6 : spot.n + 1, 0, spot.n};
    return Spot{taken.to, x[int(taken.action)], n[int(taken.action)]};
}

unsigned ToyMachine::dimensionsUsedBy(int move) const
{
    const Move &taken = moves[move];
    return taken.data | (taken.guard == Guard::AIs ? 1 : 0) | (taken.guard == Guard::BIs ? 2 : 0)
           | (taken.action == Action::XFromC ? 4 : 0);
}

} // namespace pathwise::test
