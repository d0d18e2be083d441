#include "engine/runner/arguments.h"

#include "model/expression/scalar.h"
#include "model/tr.h"

#include <QJsonObject>

namespace pathwise::runner {

QString likeness(const QString &name)
{
    QString letters;
    for (const QChar letter : name.toCaseFolded()) {
        if (letter.isLetterOrNumber() || letter.isSurrogate())
            letters += letter;
    }
    return letters;
}

const Parameter *ungeneratable(const Callable &callable)
{
    for (const Parameter &parameter : callable.parameters) {
        if (!parameter.optional && generatedArgument(parameter, 1).isUndefined())
            return &parameter;
    }
    return nullptr;
}

QString missingGeneratorText(const Callable &callable, const Parameter &parameter)
{
    return Tr::tr("%1 has no generator for its parameter “%2” of type %3.")
        .arg(callable.signature(), parameter.name, parameter.type);
}

QJsonValue generatedArgument(const Parameter &parameter, int index)
{
    if (!parameter.generator.isEmpty())
        return QJsonObject{{"generate", index}};
    if (parameter.type == "int" || parameter.type == "any")
        return index;
    if (parameter.type == "float")
        return index + 0.5;
    if (parameter.type == "bool")
        return index % 2 == 1;
    if (parameter.type == "text")
        return "text" + QString::number(index);
    if (parameter.type == "list")
        return QJsonArray{index};
    if (parameter.type == "map")
        return QJsonObject{{"key" + QString::number(index), index}};
    return QJsonValue::Undefined;
}

QJsonValue randomArgument(const Parameter &parameter, Random &random)
{
    static const QList<qint64> wholes{0,   1,     -1,    2,      127,        128,          255,
                                      256, 32767, 65536, -32769, 2147483647, -2147483648LL};
    static const QList<double> fractions{0, 0.1, -0.5, 1e-308, 1e308, -1e308};
    static const QStringList pieces{"a",  "Z",  "0",   " ", "\t", "\n",   "'",  "\"",
                                    "\\", "%s", "<b>", "é", "ß",  "日本", "😀", QString(300, 'x')};
    const QString type = parameter.type == "any" ? (random.below(2) == 0 ? "int" : "text") : parameter.type;
    if (!parameter.generator.isEmpty())
        return generatedArgument(parameter, 1 + random.below(1000));
    if (type == "int")
        return random.below(2) == 0 ? wholes[random.below(wholes.size())] : qint64(random.below(20));
    if (type == "float")
        return fractions[random.below(fractions.size())];
    if (type == "text") {
        QString text("");
        for (int count = random.below(6); count > 0; --count)
            text += pieces[random.below(pieces.size())];
        return text;
    }
    if (type == "list") {
        QJsonArray list;
        for (int count = random.below(4); count > 0; --count)
            list << randomArgument({.type = "any"}, random);
        return list;
    }
    return generatedArgument(parameter, 1 + random.below(1000));
}

QJsonValue valueArgument(const Parameter &parameter, const QString &name)
{
    if (name.isNull())
        return {};
    const std::optional<double> number = numberIn(name);
    const bool isPlainNumber =
        number && std::abs(*number) <= largestNumber && displayText(Scalar::ofNumber(*number)) == name;
    return parameter.type == "any" && isPlainNumber ? QJsonValue(*number) : QJsonValue(name);
}

QString shownCall(const Callable &callable, const QJsonArray &arguments)
{
    QStringList parts;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString generator = callable.parameters.value(index).generator;
        const QJsonValue generated = arguments[index]["generate"];
        parts << (generator.isEmpty() || generated.isUndefined()
                      ? jsonText(arguments[index])
                      : generator + '(' + jsonText(generated) + ')');
    }
    return callable.name + '(' + parts.join(", ") + ')';
}

} // namespace pathwise::runner
