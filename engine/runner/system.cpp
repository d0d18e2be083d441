#include "engine/runner/system.h"

#include <QJsonDocument>

namespace pathwise {

QString commandLineOf(const SystemUnderTest &system)
{
    const QString &target = system.settings.target;
    const QString generators = system.generators.isEmpty() ? QString() : ' ' + shellWord(system.generators);
    switch (system.settings.adapter) {
    case AdapterKind::Python:
        return "python3 pathwise_adapter.py " + shellWord(target) + generators;
    case AdapterKind::Java:
        return "java -ea "
               + (system.classPath.isEmpty() ? QString() : "-cp " + shellWord(system.classPath) + ' ')
               + "PathwiseAdapter " + shellWord(target) + generators;
    default:
        return target;
    }
}

bool Callable::accepts(qsizetype argumentCount) const
{
    return argumentCount <= parameters.size()
           && argumentCount >= std::ranges::count(parameters, false, &Parameter::optional);
}

QString Callable::signature() const
{
    QStringList parts;
    for (const Parameter &parameter : parameters) {
        const QString part = (parameter.type + ' ' + parameter.name).trimmed();
        parts << (parameter.optional ? '[' + part + ']' : part);
    }
    return name + '(' + parts.join(", ") + ')';
}

QString jsonText(const QJsonValue &value)
{
    return QString::fromUtf8(
        QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1));
}

QString shellWord(const QString &word)
{
    const auto isPlain = [](QChar letter) {
        return letter.isLetterOrNumber() || QStringView(u"_-./:,+@").contains(letter);
    };
    return !word.isEmpty() && std::ranges::all_of(word, isPlain)
               ? word
               : '\'' + QString(word).replace('\'', "'\\''") + '\'';
}

} // namespace pathwise
