#include "engine/paths/graph/unfolding.h"

#include <cstring>

namespace pathwise::paths {

namespace {

// Work is counted in variables and rows copied. A typical node takes this much.
constexpr qint64 workOfAnArc = 8;
constexpr qint64 workOfANode = 48;

template <typename Plain>
void put(std::string &key, Plain value)
{
    key.append(reinterpret_cast<const char *>(&value), sizeof value);
}

template <typename Plain>
Plain get(const char *&bytes)
{
    Plain value;
    std::memcpy(&value, bytes, sizeof value);
    bytes += sizeof value;
    return value;
}

template <typename Item>
int numberOf(const Item &item, QList<Item> &items, QHash<Item, int> &numbers)
{
    const int number = numbers.value(item, int(items.size()));
    if (number == items.size()) {
        numbers.insert(item, number);
        items.append(item);
    }
    return number;
}

} // namespace

Unfolding::Unfolding(const Program &program, const NetworkShape &shape, Abstraction::Keep keep)
    : m_program(program), m_network(program, shape), m_abstraction(program, keep),
      m_taken(m_network.arcs.size())
{
    intern(hub, {});
}

int Unfolding::numberOfRows(const QList<Row> &rows)
{
    // Most steps pass the list on untouched, and its address then saves reading it.
    if (const auto known = m_rowSetsByAddress.constFind(rows.constData()); known != m_rowSetsByAddress.cend())
        return *known;
    const int number = numberOf(rows, m_rowSets, m_rowSetIds);
    m_rowSetsByAddress.insert(m_rowSets.at(number).constData(), number);
    return number;
}

int Unfolding::intern(int place, const Position &position)
{
    m_key.clear();
    put(m_key, place);
    put(m_key, position.state);
    for (const Branch &branch : position.branches) {
        put(m_key, m_program.data ? numberOfRows(branch.rows) : -1);
        for (const Scalar &value : branch.variables) {
            put(m_key, value.kind);
            if (value.kind == Scalar::Kind::Text) {
                put(m_key, numberOf(value.text, m_texts, m_textIds));
                m_work += value.text.size() / 8;
            } else if (value.kind != Scalar::Kind::None) {
                put(m_key, value.number + 0.0); // The sum turns -0 into 0.
            }
        }
    }
    const auto [entry, isNew] = m_nodeByKey.try_emplace(m_key, size());
    if (isNew)
        m_nodes.push_back({place, false, &entry->first, {}});
    return entry->second;
}

void Unfolding::decode(int node, Position &position) const
{
    const std::string &key = *m_nodes[node].key;
    const char *bytes = key.data() + sizeof(int);
    position.state = get<int>(bytes);
    size_t count = 0;
    for (; bytes != key.data() + key.size(); ++count) {
        if (count == position.branches.size())
            position.branches.emplace_back();
        Branch &branch = position.branches[count];
        branch.rows = m_rowSets.value(get<int>(bytes));
        branch.variables.assign(m_program.variables.size(), {});
        for (Scalar &value : branch.variables) {
            value.kind = get<Scalar::Kind>(bytes);
            if (value.kind == Scalar::Kind::Text)
                value.text = m_texts[get<int>(bytes)];
            else if (value.kind != Scalar::Kind::None)
                value.number = get<double>(bytes);
        }
    }
    position.branches.resize(count);
}

Position Unfolding::position(int node) const
{
    Position position;
    decode(node, position);
    return position;
}

void Unfolding::expand(int node)
{
    decode(node, m_from);
    qint64 weight = workOfAnArc;
    qint64 rows = 0;
    for (const Branch &branch : m_from.branches) {
        weight += std::ssize(branch.variables);
        rows += branch.rows.size();
    }
    const std::vector<int> &arcs = m_network.out[place(node)];
    std::vector<Edge> edges;
    edges.reserve(arcs.size());
    for (const int index : arcs) {
        const Arc &arc = m_network.arcs[index];
        int to = hub;
        m_work += weight + (arc.isStep() && m_program.transitions[arc.transition].readsValues ? rows : 0);
        if (node == hub || arc.isStep()) {
            Failure failure;
            const bool taken = node == hub ? beginAt(m_program, arc.state, {}, m_to, &failure)
                                           : takeStep(m_program, m_from, arc.transition, m_to, &failure);
            if (failure.script)
                m_mishaps.try_emplace(index, Mishap{node, failure});
            if (!taken)
                continue;
            m_abstraction.apply(m_to);
            to = intern(arc.to, m_to);
        } else if (arc.to != hub) {
            to = intern(arc.to, m_from);
        }
        edges.push_back({index, to});
        m_taken[index] = true;
    }
    m_nodes[node].edges = std::move(edges);
    m_nodes[node].expanded = true;
    ++m_expandedCount;
}

int Unfolding::follow(int node, int arc)
{
    const std::span<const Edge> all = edges(node);
    const auto edge = std::ranges::lower_bound(all, arc, {}, &Edge::arc);
    return edge != all.end() && edge->arc == arc ? edge->to : -1;
}

qint64 Unfolding::effort() const
{
    const qint64 networkWork = std::ssize(m_network.arcs) * (workOfAnArc + m_program.variables.size());
    return std::max<qint64>(size() - m_network.placeCount(), (m_work - networkWork) / workOfANode);
}

void Unfolding::explore(qint64 budget, const Job &job)
{
    for (; m_firstUnexplored < size() && effort() <= budget && !job.stopped(); ++m_firstUnexplored)
        edges(m_firstUnexplored);
}

} // namespace pathwise::paths
