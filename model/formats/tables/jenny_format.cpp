#include "model/formats/tables/jenny_format.h"

#include "model/formats/tables/model_builder.h"
#include "model/formats/tables/source_lines.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace pathwise {
namespace {

constexpr QStringView featureLetters = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int highestJennyStrength = 32;

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

qint64 numberAfter(const JennyArgument &argument, qsizetype skipped, qint64 least, qint64 most)
{
    bool valid = false;
    const qint64 number = QStringView(argument.text).sliced(skipped).toLongLong(&valid);
    if (!valid || number < least || number > most)
        throw Error(Tr::tr("“%1” needs a whole number from %2 to %3.")
                        .arg(argument.text, QString::number(least), QString::number(most)),
                    argument.place);
    return number;
}

/// The values that `1a2bc` names, by dimension.
std::map<int, std::set<int>> featuresIn(const Model &model, const JennyArgument &word, qsizetype at)
{
    const QString &text = word.text;
    std::map<int, std::set<int>> features;
    do {
        const qsizetype digits = at;
        while (at < text.size() && isAsciiDigit(text[at]))
            ++at;
        if (at == digits || at == text.size() || !featureLetters.contains(text[at]))
            throw Error(Tr::tr("“%1” should be dimensions with their features, such as 1a2bc.").arg(text),
                        word.place);
        const QString name = text.sliced(digits, at - digits);
        const int dimension = name.toInt() - 1;
        if (dimension < 0 || dimension >= model.dimensions.size())
            throw Error(Tr::tr("“%1”: there is no dimension %2.").arg(text, name), word.place);
        if (features.contains(dimension))
            throw Error(Tr::tr("“%1” names dimension %2 twice.").arg(text, name), word.place);
        for (; at < text.size() && featureLetters.contains(text[at]); ++at) {
            const int value = int(featureLetters.indexOf(text[at]));
            if (value >= model.dimensions[dimension].values.size())
                throw Error(Tr::tr("“%1”: dimension %2 has no feature %3.").arg(text, name, text[at]),
                            word.place);
            features[dimension].insert(value);
        }
    } while (at < text.size());
    return features;
}

void addJennyWithout(Imported &imported, const JennyArgument &argument)
{
    Model &model = imported.model;
    Without without{model.newId<WithoutId>(), {}};
    for (const auto &[index, values] : featuresIn(model, argument, 2)) {
        const Dimension &dimension = model.dimensions.at(index);
        without.parts.append({dimension.id, {}});
        for (const int value : values)
            without.parts.last().values.append(dimension.values[value].id);
    }
    imported.places.insert(int(without.id), argument.place);
    model.withouts.append(without);
}

QList<JennyArgument> wordsOf(const SourceLine &line)
{
    static const QRegularExpression word(QStringLiteral(R"([|<>]|[^\s|<>]+)"));
    QList<JennyArgument> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line.text.toString()))
        words.append({match.captured(), {line.place.line, line.place.column + int(match.capturedStart())}});
    return words;
}

bool isProgramName(QStringView word)
{
    const QStringView name = word.sliced(std::max(word.lastIndexOf(u'/'), word.lastIndexOf(u'\\')) + 1);
    return name == u"jenny" || name.compare(u"jenny.exe", Qt::CaseInsensitive) == 0
           || name == u"pathwise-cli";
}

/// As a shell would pass them: without the prompt, the program's name and what follows a pipe.
QList<JennyArgument> argumentsIn(const QString &text)
{
    QList<JennyArgument> arguments;
    for (const SourceLine &line : sourceLines(text, u"#")) {
        for (JennyArgument &word : wordsOf(line)) {
            word.text.remove(u'"').remove(u'\'');
            if (word.text.size() == 1 && QStringView(u"|<>").contains(word.text))
                return arguments;
            if (word.text.startsWith(u'#'))
                break;
            if (word.text != u'\\'
                && !(arguments.isEmpty() && (word.text == u'$' || isProgramName(word.text))))
                arguments.append(word);
        }
    }
    return arguments;
}

} // namespace

JennyCommand parseJennyArguments(const QList<JennyArgument> &arguments, const ReadOptions &options)
{
    JennyCommand command;
    ModelBuilder builder({options.name, true});
    TableSettings &settings = builder.model().tableSettings;
    QList<JennyArgument> withouts;
    for (const JennyArgument &argument : arguments) {
        const QString &text = argument.text;
        if (!text.isEmpty() && isAsciiDigit(text.front())) {
            Dimension dimension{.name = QString::number(builder.model().dimensions.size() + 1)};
            for (const QChar letter :
                 featureLetters.first(numberAfter(argument, 0, 2, featureLetters.size())))
                dimension.values.append({.name = letter});
            builder.addDimension(std::move(dimension), argument.place);
        } else if (text.startsWith(u"-n")) {
            settings.strength = int(numberAfter(argument, 2, 1, highestJennyStrength));
        } else if (text.startsWith(u"-s")) {
            settings.seed = numberAfter(argument, 2, 0, std::numeric_limits<quint32>::max());
        } else if (text.startsWith(u"-w")) {
            withouts.append(argument);
        } else if (text.startsWith(u"-o")) {
            command.oldTests = text.size() > 2 ? text.sliced(2) : QStringLiteral("-");
        } else if (text == u"-h" || text == u"--help") {
            return {.help = true};
        } else {
            throw Error(Tr::tr("jenny has no argument “%1”.").arg(text), argument.place);
        }
    }
    command.imported = builder.finish();
    if (command.imported.model.dimensions.isEmpty())
        throw Error(Tr::tr("Give the number of features of each dimension, such as 3 2 2."));
    for (const JennyArgument &without : withouts)
        addJennyWithout(command.imported, without);
    return command;
}

QList<std::pair<Row, Place>> readJennyRows(const Model &model, const QString &text)
{
    QList<std::pair<Row, Place>> rows;
    for (const SourceLine &line : sourceLines(text, u"Could not cover tuple")) {
        if (line.text.startsWith(u'.'))
            break;
        Row row(model.dimensions.size(), openCell);
        for (const JennyArgument &word : wordsOf(line)) {
            for (const auto &[dimension, values] : featuresIn(model, word, 0)) {
                if (values.size() > 1 || row[dimension] != openCell)
                    throw Error(Tr::tr("“%1” names dimension %2 twice.")
                                    .arg(line.text, QString::number(dimension + 1)),
                                word.place);
                row[dimension] = *values.begin();
            }
        }
        rows.append({row, line.place});
    }
    return rows;
}

bool looksLikeJenny(const QString &text)
{
    for (const QStringView whole : text.tokenize(u'\n')) {
        const QStringView line = whole.trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        // Either of these makes the line a dimension of PICT's.
        if (line.contains(u": ") || line.contains(u','))
            return false;
        static const QRegularExpression start(QStringLiteral(
            R"(^(\$ +)?(\S*pathwise-cli +)?((\S*[/\\])?jenny(\.exe)?|-[nsw]\d\w*|-o\S+|\d+)(\s+[-\d\\'"]|$))"));
        return start.match(line.toString()).hasMatch();
    }
    return false;
}

Imported readJenny(const QString &text, const ReadOptions &options)
{
    JennyCommand command = parseJennyArguments(argumentsIn(text), options);
    if (command.help)
        throw Error(Tr::tr("Give the number of features of each dimension, such as 3 2 2."));
    if (!command.oldTests.isEmpty())
        command.imported.warnings.append(
            {Tr::tr("The old tests in %1 are not part of the model.").arg(command.oldTests), {}});
    return std::move(command.imported);
}

} // namespace pathwise
