#pragma once

#include "model/formats/machines/xml_tree.h"

#include <QHash>

namespace pathwise {

/// The nesting of an SCXML file's states, which are known by their index. The root is 0.
class StateChart {
public:
    explicit StateChart(const XmlElement &root);

    [[nodiscard]] int size() const { return int(m_states.size()); }
    [[nodiscard]] const XmlElement &element(int state) const { return *m_states[state].element; }
    [[nodiscard]] int parent(int state) const { return m_states[state].parent; }
    /// Whether it is a state of the flat machine: one with no states inside, or an outermost `parallel`.
    [[nodiscard]] bool isFlatState(int state) const;
    /// The outermost `parallel` that holds the state or is it, else the state itself.
    [[nodiscard]] int outerParallel(int state) const;
    [[nodiscard]] bool isInside(int state, int ancestor) const;

    /// The first state that an attribute such as `target` names, or -1 if it is empty. Throws Error.
    [[nodiscard]] int named(const XmlElement &element, const QString &attribute) const;
    /// The state that is entered next after this one, and the `transition` element that says so, if any.
    [[nodiscard]] std::pair<int, const XmlElement *> initialOf(int state) const;

private:
    struct Entry {
        const XmlElement *element = nullptr;
        int parent = -1;
        int firstChild = -1;
    };

    void add(const XmlElement &element, int parent);

    QList<Entry> m_states;
    QHash<QString, int> m_byId;
};

} // namespace pathwise
