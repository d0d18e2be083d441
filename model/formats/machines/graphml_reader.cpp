#include "model/expression/scalar.h"
#include "model/formats/machines/graphml.h"
#include "model/formats/machines/graphwalker.h"
#include "model/formats/machines/label.h"
#include "model/formats/machines/machine_builder.h"
#include "model/formats/machines/scripts.h"
#include "model/formats/machines/xml_tree.h"
#include "model/tr.h"

#include <QSet>

namespace pathwise {
namespace {

/// The element of yEd's own that says how a node or edge is drawn, or null.
const XmlElement *graphicsOf(const XmlElement &element)
{
    for (const XmlElement &data : element.children) {
        if (data.name == u"data" && !data.children.empty()
            && data.children[0].namespaceUri.contains("yworks"))
            return data.children.data();
    }
    return nullptr;
}

std::optional<QPointF> pointOf(const XmlElement &element, const QString &x = "x", const QString &y = "y")
{
    const std::optional<double> left = numberIn(element.attribute(x));
    const std::optional<double> top = numberIn(element.attribute(y));
    return left && top ? std::optional(QPointF(*left, *top)) : std::nullopt;
}

std::optional<QPointF> centreOf(const XmlElement *graphics)
{
    const XmlElement *geometry = graphics ? graphics->descendants(u"Geometry").value(0) : nullptr;
    if (!geometry || !pointOf(*geometry))
        return {};
    return *pointOf(*geometry) + pointOf(*geometry, "width", "height").value_or(QPointF()) / 2;
}

/// Midway along the corners that the user has given an edge.
std::optional<QPointF> middleOf(const XmlElement *graphics)
{
    const QList<const XmlElement *> corners =
        graphics ? graphics->descendants(u"Point") : QList<const XmlElement *>();
    if (corners.isEmpty())
        return {};
    const std::optional<QPointF> before = pointOf(*corners[(corners.size() - 1) / 2]);
    const std::optional<QPointF> after = pointOf(*corners[corners.size() / 2]);
    return before && after ? std::optional((*before + *after) / 2) : std::nullopt;
}

class GraphMlReader {
public:
    GraphMlReader(const XmlElement &root, Imported &imported, const QString &name)
        : m_builder(imported, name, root.place)
    {
        for (const XmlElement &key : root.children) {
            if (key.name == u"key" && !key.attribute("attr.name").isEmpty())
                m_keyNames.insert(key.attribute("id"), key.attribute("attr.name"));
        }
        for (const XmlElement *node : root.descendants(u"node"))
            readNode(*node);
        for (const XmlElement *edge : root.descendants(u"edge"))
            readEdge(*edge);
        if (m_startTransition >= 0)
            m_builder.machine().transitions[m_startTransition].start = true;
        if (const XmlElement *graph = root.child(u"graph"))
            m_builder.machine().foreign = foreignOf(dataOf(*graph));
        declareVariables(imported.model, {m_setup});
    }

private:
    using Data = QMap<QString, QString>;

    [[nodiscard]] Data dataOf(const XmlElement &element) const
    {
        Data data;
        for (const XmlElement &entry : element.children) {
            const QString name = entry.name == u"data" ? m_keyNames.value(entry.attribute("key")) : QString();
            if (!name.isEmpty() && !entry.text.trimmed().isEmpty())
                data.insert(name, entry.text.trimmed());
        }
        return data;
    }

    static ForeignProperties foreignOf(const Data &data)
    {
        ForeignProperties foreign;
        for (auto entry = data.begin(); entry != data.end(); ++entry)
            foreign.insert(foreignPropertyMark.toString() + entry.key(), jsonLiteral(entry.value()));
        return foreign;
    }

    static QString takeLabel(const XmlElement *graphics, QStringView labelName, Data &data)
    {
        if (!graphics)
            return data.take(data.contains("label") ? "label" : "name");
        QStringList texts;
        for (const XmlElement *label : graphics->descendants(labelName))
            texts.append(label->text);
        return texts.join(u'\n');
    }

    void readNode(const XmlElement &node)
    {
        const QString id = node.attribute("id");
        const XmlElement *graphics = graphicsOf(node);
        if (node.child(u"graph")) {
            m_groups.insert(id);
            return;
        }
        Data data = dataOf(node);
        const QString label = takeLabel(graphics, u"NodeLabel", data);
        if (graphics && graphics->name.startsWith("UML")) {
            m_notes.insert(id);
            if (graphics->name != u"UMLNoteNode")
                m_builder.warn(
                    Tr::tr("“%1” is not drawn as a state, and is left out.").arg(label.simplified()),
                    node.place);
        } else if (isStartLabel(label)) {
            m_startMarks.insert(id);
        } else {
            State &state = m_builder.addState(id, {}, node.place);
            m_setup += applyStateLabel(state, label);
            state.position = centreOf(graphics);
            state.foreign = foreignOf(data);
        }
    }

    void readEdge(const XmlElement &edge)
    {
        const QString from = edge.attribute("source");
        const QString to = edge.attribute("target");
        if (m_notes.contains(from) || m_notes.contains(to))
            return;
        if (m_groups.contains(from) || m_groups.contains(to)) {
            m_builder.warn(Tr::tr("An edge that touches a group instead of a state is left out."),
                           edge.place);
            return;
        }

        const bool fromStart = m_startMarks.contains(from);
        if (fromStart)
            m_startTransition = int(m_builder.machine().transitions.size());
        Transition &transition =
            m_builder.addTransition(edge.attribute("id"), fromStart ? QString() : from, to, edge.place);
        const XmlElement *graphics = graphicsOf(edge);
        Data data = dataOf(edge);
        applyTransitionLabel(transition, takeLabel(graphics, u"EdgeLabel", data));
        transition.foreign.insert(foreignOf(data));

        const State *source = m_builder.state(from);
        const State *target = m_builder.state(to);
        const std::optional<QPointF> middle = middleOf(graphics);
        if (middle && source && target && source != target && source->position && target->position)
            transition.bend = *middle - (*source->position + *target->position) / 2;
    }

    MachineBuilder m_builder;
    QHash<QString, QString> m_keyNames;
    QSet<QString> m_groups;
    QSet<QString> m_notes;
    QSet<QString> m_startMarks;
    QStringList m_setup;
    int m_startTransition = -1;
};

} // namespace

bool looksLikeGraphMl(const QString &text)
{
    return hasXmlRoot(text, u"graphml");
}

Imported readGraphMl(const QString &text, const ReadOptions &options)
{
    Imported imported{.model = {.name = options.name}};
    const GraphMlReader reader(parseXml(text, u"graphml"), imported, options.name);
    return imported;
}

} // namespace pathwise
