#include "app/cli/pict_arguments.h"

#include "model/tr.h"

#include <QDateTime>

namespace pathwise::cli {
namespace {

constexpr int pictSeedCount = 1 << 16;

/// PICT rounds down, and takes anything but a positive number for 0.
int pictInteger(const QString &text)
{
    constexpr double largest = 1e9;
    return int(std::clamp(pictNumber(text).value_or(0), 0.0, largest));
}

bool setPictSeparator(QChar &separator, const QString &text)
{
    const QString character = text == u"space" ? " " : text == u"tab" ? "\t" : text;
    if (character.size() == 1)
        separator = character.front();
    return character.size() == 1;
}

/// Says whether PICT has such an option. `rest` is what follows its letter.
bool applyPictOption(PictArguments &arguments, char16_t letter, const QString &rest)
{
    const bool bare = rest.isEmpty();
    const QString value = rest.startsWith(u':') ? rest.sliced(1) : QString();
    switch (letter) {
    case u'o':
        arguments.order = value == u"max" ? PictArguments::highestOrder : pictInteger(value);
        return arguments.order > 0;
    case u'd':
        return setPictSeparator(arguments.syntax.valueSeparator, value);
    case u'a':
        return setPictSeparator(arguments.syntax.aliasSeparator, value);
    case u'n':
        return value.size() == 1 && setPictSeparator(arguments.syntax.invalidPrefix, value);
    case u'e':
        arguments.seedFile = value;
        return !value.isEmpty();
    case u'r':
        arguments.seed = (bare ? QDateTime::currentSecsSinceEpoch() : pictInteger(value)) % pictSeedCount;
        return bare || !value.isEmpty();
    case u'f':
        arguments.json = value == u"json";
        return arguments.json || value == u"text";
    case u'c':
        arguments.caseSensitive = true;
        return bare;
    case u's':
        arguments.statistics = true;
        return bare;
    case u'p':
    case u'x':
        arguments.quick = true;
        return bare || (letter == u'x' && !value.isEmpty());
    default:
        return letter == u'v' && bare;
    }
}

} // namespace

PictArguments parsePictOptions(const QStringList &words)
{
    PictArguments arguments;
    QString given;
    for (const QString &word : words) {
        const bool isOption = word.size() >= 2 && (word.startsWith(u'/') || word.startsWith(u'-'));
        const QChar letter = isOption ? word[1].toLower() : QChar();
        if (!isOption || !applyPictOption(arguments, letter.unicode(), word.sliced(2)))
            throw Error(
                Tr::tr("“%1” is not one of PICT’s options. “pathwise-cli pict -?” lists them.").arg(word));
        if (given.contains(letter))
            throw Error(Tr::tr("The option /%1 is given twice.").arg(letter));
        given += letter;
    }
    return arguments;
}

QString pictHelp()
{
    const QList<std::pair<QString, QString>> lines{
        {"/o:N|max", Tr::tr("How many values at a time to combine (default 2).")},
        {"/d:C", Tr::tr("The character between values (default %1).").arg(u",")},
        {"/a:C", Tr::tr("The character between aliases (default %1).").arg(u"|")},
        {"/n:C", Tr::tr("The character before an invalid value (default %1).").arg(u"~")},
        {"/e:FILE", Tr::tr("Begin with the tests in this file, and add only what is missing.")},
        {"/r[:N]", Tr::tr("Another number gives other tests.")},
        {"/f:FORMAT", Tr::tr("One of: %1.").arg(u"text, json")},
        {"/c", Tr::tr("Rules must match the letter case of names and values.")},
        {"/s", Tr::tr("Show the numbers of combinations and tests instead of the table.")}};
    QString text = Tr::tr("Usage: %1").arg("pathwise-cli pict MODEL [OPTIONS]") + "\n\n";
    for (const auto &[form, meaning] : lines)
        text += "  " + form.leftJustified(12) + meaning + '\n';
    return text;
}

} // namespace pathwise::cli
