#pragma once

#include "model/formats/imported.h"
#include "model/formats/machines/xml_tree.h"

#include <QSet>

namespace pathwise {

/// Turns SCXML's executable content into scripts, and names once each element that a machine cannot hold.
class ScxmlActions {
public:
    explicit ScxmlActions(QList<ReadWarning> &warnings) : m_warnings(warnings) {}

    /// Of the children of a `transition`, `onentry` or `onexit` element.
    [[nodiscard]] QStringList scriptsIn(const XmlElement &block);
    /// Of a state's `onentry` or `onexit` elements.
    [[nodiscard]] QStringList handlersOf(const XmlElement &state, QStringView name);
    /// Of a state's `data` and `script` elements.
    [[nodiscard]] QStringList setupOf(const XmlElement &state);

    void warnOnce(const XmlElement &element, const QString &message);
    void leaveOut(const XmlElement &element);

private:
    [[nodiscard]] QStringList scriptsOf(const XmlElement &element);
    [[nodiscard]] QStringList conditionalScripts(const XmlElement &condition);

    QList<ReadWarning> &m_warnings;
    QSet<const XmlElement *> m_named;
};

} // namespace pathwise
