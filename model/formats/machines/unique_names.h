#pragma once

#include <QHash>
#include <QString>

namespace pathwise {

/// Gives out the ids of one file.
class UniqueNames {
public:
    /// The name itself the first time, and after that with a number.
    QString take(const QString &wanted)
    {
        QString name = wanted;
        while (m_uses.contains(name))
            name = wanted + u'_' + QString::number(++m_uses[wanted]);
        m_uses.insert(name, 1);
        return name;
    }

private:
    QHash<QString, int> m_uses;
};

} // namespace pathwise
