#include "model/formats/machines/graphwalker.h"
#include "model/formats/machines/javascript.h"
#include "model/formats/machines/losses.h"
#include "model/formats/machines/scripts.h"
#include "model/formats/machines/unique_names.h"
#include "model/naming.h"
#include "model/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pathwise {
namespace {

/// One object of the file, which begins with the foreign properties and leaves out what is empty.
class JsonElement {
public:
    explicit JsonElement(const ForeignProperties &foreign)
    {
        for (auto entry = foreign.begin(); entry != foreign.end(); ++entry) {
            const QJsonValue value = QJsonDocument::fromJson('[' + entry->toUtf8() + ']').array().at(0);
            if (entry.key().startsWith(foreignPropertyMark))
                setProperty(entry.key().mid(foreignPropertyMark.size()), value);
            else
                m_object.insert(entry.key(), value);
        }
    }

    void set(const QString &key, const QJsonValue &value)
    {
        if (value != QJsonValue(QString()))
            m_object.insert(key, value);
    }
    void setList(const QString &key, const QStringList &texts)
    {
        if (!texts.isEmpty())
            m_object.insert(key, QJsonArray::fromStringList(texts));
    }
    void setProperty(const QString &key, const QJsonValue &value)
    {
        QJsonObject properties = m_object.value(u"properties").toObject();
        properties.insert(key, value);
        m_object.insert(u"properties", properties);
    }
    [[nodiscard]] QJsonObject object() const { return m_object; }

private:
    QJsonObject m_object;
};

/// GraphWalker's weights are probabilities, so those that leave one state may not add up to more than 1.
QHash<StateId, double> weightDivisors(const Machine &machine)
{
    QHash<StateId, double> sums;
    for (const Transition &transition : machine.transitions)
        sums[transition.from] += transition.weight.value_or(0);
    sums.removeIf([](const auto &sum) { return sum.value() <= 1 + 1e-9; });
    for (const Transition &transition : machine.transitions) {
        if (!transition.weight && sums.contains(transition.from))
            sums[transition.from] += 1;
    }
    return sums;
}

class GraphWalkerWriter {
public:
    explicit GraphWalkerWriter(const Model &model) : m_model(model), m_scripts(globalMark, m_losses)
    {
        using enum MachineFeature;
        m_losses = machineLosses(model, {Variables, SharedStates, Blocked, Requirements, Weights, Positions});
    }

    Written write()
    {
        QJsonArray models;
        for (int index = 0; index < m_model.machines.size(); ++index)
            models.append(machineObject(index));
        JsonElement root({});
        root.set("name", m_model.name);
        root.set("models", models);
        if (m_model.pathSettings.seed != 0)
            root.set("seed", m_model.pathSettings.seed);
        return {QJsonDocument(root.object()).toJson(), m_losses};
    }

private:
    QJsonObject machineObject(int index)
    {
        const Machine &machine = m_model.machines[index];
        ForeignProperties foreign = machine.foreign;
        if (!m_started) // It would win over the real start.
            foreign.remove("startElementId");
        if (!foreign.contains("generator"))
            foreign.insert("generator", "\"random(edge_coverage(100))\"");
        JsonElement element(foreign);
        element.set("id", machine.key);
        element.set("name", machine.name.isEmpty() ? QStringLiteral("Model%1").arg(index + 1) : machine.name);
        QStringList setup;
        for (const QString &action : setupActions(m_model, index))
            setup += m_scripts.scripts(action);
        element.setList("actions", setup);

        UniqueNames ids;
        QHash<StateId, QString> stateIds;
        QJsonArray vertices;
        for (const State &state : machine.states) {
            stateIds.insert(state.id, ids.take(publicId(state)));
            vertices.append(vertexObject(state, stateIds[state.id]));
            if (state.start)
                setStart(element, stateIds[state.id], displayName(state));
        }
        const QHash<StateId, double> divisors = weightDivisors(machine);
        QJsonArray edges;
        for (const Transition &transition : machine.transitions) {
            const QString id = ids.take(publicId(transition));
            edges.append(edgeObject(transition, id, stateIds, divisors.value(transition.from, 1)));
            if (transition.start)
                setStart(element, id, displayName(transition));
        }
        element.set("vertices", vertices);
        element.set("edges", edges);
        return element.object();
    }

    void setStart(JsonElement &machine, const QString &id, const QString &name)
    {
        if (std::exchange(m_started, true))
            m_losses.append(secondStartLoss(name));
        else
            machine.set("startElementId", id);
    }

    template <typename Element>
    JsonElement commonPart(const Element &source, const QString &id)
    {
        JsonElement element(source.foreign);
        element.set("id", id);
        element.setList("actions", m_scripts.scripts(source.action));
        element.setList("requirements", source.requirements);
        if (source.blocked)
            element.setProperty("blocked", true);
        return element;
    }

    QJsonObject vertexObject(const State &state, const QString &id)
    {
        JsonElement element = commonPart(state, id);
        element.set("name", state.name);
        element.set("sharedState", state.shared);
        if (state.position) {
            element.setProperty("x", state.position->x());
            element.setProperty("y", state.position->y());
        }
        return element.object();
    }

    QJsonObject edgeObject(const Transition &transition, const QString &id,
                           const QHash<StateId, QString> &stateIds, double weightDivisor)
    {
        JsonElement element = commonPart(transition, id);
        element.set("name", transition.event);
        element.set("sourceVertexId", stateIds.value(transition.from));
        element.set("targetVertexId", stateIds.value(transition.to));
        element.set("guard", m_scripts.expression(transition.guard));
        if (transition.weight)
            element.set("weight", *transition.weight / weightDivisor);
        return element.object();
    }

    const Model &m_model;
    QStringList m_losses;
    JavaScriptWriter m_scripts;
    bool m_started = false;
};

} // namespace

Written writeGraphWalker(const Model &model)
{
    return GraphWalkerWriter(model).write();
}

} // namespace pathwise
