#include "model/error.h"

#include <QStringList>

namespace pathwise {

Place placeAt(QStringView text, qsizetype offset)
{
    const QStringView before = text.left(offset);
    return {int(before.count(u'\n')) + 1, int(before.size() - before.lastIndexOf(u'\n'))};
}

QString locatedMessage(const QString &file, Place place, const QString &message)
{
    QStringList parts;
    if (!file.isEmpty())
        parts << file;
    if (place.line > 0) {
        parts << QString::number(place.line);
        if (place.column > 0)
            parts << QString::number(place.column);
    }
    return parts.isEmpty() ? message : parts.join(':') + ": " + message;
}

Error::Error(const QString &message, Place place, QString file)
    : std::runtime_error(message.toStdString()), m_place(place), m_file(std::move(file))
{
}

} // namespace pathwise
