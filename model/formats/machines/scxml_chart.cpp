#include "model/formats/machines/scxml_chart.h"

#include "model/tr.h"

namespace pathwise {

StateChart::StateChart(const XmlElement &root)
{
    add(root, -1);
}

void StateChart::add(const XmlElement &element, int parent)
{
    const int index = size();
    m_states.append({&element, parent});
    if (const QString id = element.attribute("id"); parent >= 0 && !id.isEmpty()) {
        if (m_byId.contains(id))
            throw Error(Tr::tr("Two states have the id “%1”.").arg(id), element.place);
        m_byId.insert(id, index);
    }
    for (const XmlElement &child : element.children) {
        const bool isState = child.name == u"state" || child.name == u"parallel" || child.name == u"final";
        if (isState && m_states[index].firstChild < 0)
            m_states[index].firstChild = size();
        if (isState || child.name == u"history")
            add(child, index);
    }
}

bool StateChart::isFlatState(int state) const
{
    const QString &kind = element(state).name;
    return state > 0 && outerParallel(state) == state && kind != u"history"
           && (kind == u"parallel" || m_states[state].firstChild < 0);
}

int StateChart::outerParallel(int state) const
{
    int outer = state;
    for (int above = state; above > 0; above = parent(above)) {
        if (element(above).name == u"parallel")
            outer = above;
    }
    return outer;
}

bool StateChart::isInside(int state, int ancestor) const
{
    while (state > ancestor)
        state = parent(state);
    return state == ancestor;
}

int StateChart::named(const XmlElement &element, const QString &attribute) const
{
    const QString id = element.attribute(attribute).simplified().section(u' ', 0, 0);
    if (!id.isEmpty() && !m_byId.contains(id))
        throw Error(Tr::tr("There is no state with the id “%1”.").arg(id), element.place);
    return m_byId.value(id, -1);
}

std::pair<int, const XmlElement *> StateChart::initialOf(int state) const
{
    const XmlElement &own = element(state);
    const bool isHistory = own.name == u"history";
    const int scope = isHistory ? parent(state) : state;
    const XmlElement *holder = isHistory ? &own : own.child(u"initial");
    const XmlElement *transition = holder ? holder->child(u"transition") : nullptr;
    int next = transition ? named(*transition, "target") : named(element(scope), "initial");
    if (next < 0 || (isHistory && element(next).name == u"history" && parent(next) == scope))
        next = m_states[scope].firstChild;
    if (next <= scope || !isInside(next, scope))
        throw Error(Tr::tr("The initial state must be inside this element."), own.place);
    return {next, transition};
}

} // namespace pathwise
