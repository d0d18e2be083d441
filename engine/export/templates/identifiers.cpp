#include "engine/export/templates/identifiers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pathwise {
namespace {

constexpr int longestIdentifier = 100;

// With the macros of Qt, GoogleTest and the C library that are not in capitals, and the fixture's own types.
constexpr auto cppWords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
    "class compl concept const consteval constexpr constinit const_cast continue co_await co_return "
    "co_yield decltype default delete do double dynamic_cast else enum explicit export extern false float "
    "for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq "
    "private protected public register reinterpret_cast requires return short signed sizeof static "
    "static_assert static_cast struct switch template this thread_local throw true try typedef typeid "
    "typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq assert alloca emit "
    "errno foreach forever i386 linux major minor offsetof qApp qDebug qInfo qWarning qCritical qFatal "
    "setjmp signals slots stderr stdin stdout unix std Values Unfilled";
// With the methods of Object.
constexpr auto javaWords =
    "abstract assert boolean break byte case catch char class const continue default do double else enum "
    "extends false final finally float for goto if implements import instanceof int interface long native "
    "new null package private protected public return short static strictfp super switch synchronized this "
    "throw throws transient true try void volatile while yield clone equals finalize getClass hashCode "
    "notify notifyAll toString wait";
// With the names that the fixture's class body reads.
constexpr auto pythonWords =
    "False None True and as assert async await break class continue def del elif else except finally for "
    "from global if import in is lambda nonlocal not or pass raise return try while with yield classmethod";

bool hasCppRules(Escaping language)
{
    return language != Escaping::Java && language != Escaping::Python;
}

} // namespace

QString identifierOf(const QString &name)
{
    // Characters that are newer than Unicode 10 are unknown to the compilers of Java 11.
    const auto isOldEnough = [](char32_t code) { return QChar::unicodeVersion(code) <= QChar::Unicode_10_0; };
    QString identifier;
    for (const char32_t code : name.normalized(QString::NormalizationForm_KC).toUcs4()) {
        const QChar::Category category = QChar::category(code);
        const bool mark = category == QChar::Mark_NonSpacing || category == QChar::Mark_SpacingCombining;
        const bool inWord = !identifier.isEmpty() && !identifier.endsWith(u'_');
        if (isOldEnough(code) && (QChar::isLetter(code) || QChar::isDigit(code) || (mark && inWord)))
            identifier += QString::fromUcs4(&code, 1);
        else if (inWord)
            identifier += u'_';
        if (identifier.size() >= longestIdentifier)
            break;
    }
    if (identifier.endsWith(u'_'))
        identifier.chop(1);
    return !identifier.isEmpty() && QChar::isDigit(identifier.toUcs4().first()) ? u'n' + identifier
                                                                                : identifier;
}

IdentifierScope::IdentifierScope(Escaping language, const QStringList &taken)
    : m_language(language), m_taken(taken.begin(), taken.end())
{
    const bool known =
        language == Escaping::Cpp || language == Escaping::Java || language == Escaping::Python;
    for (const auto &[owner, words] :
         {std::pair{Escaping::Cpp, cppWords}, std::pair{Escaping::Java, javaWords},
          std::pair{Escaping::Python, pythonWords}}) {
        if (known && owner != language)
            continue;
        for (const QString &word : QString(words).split(u' '))
            m_taken.insert(word);
    }
}

QString IdentifierScope::claim(const QStringList &candidates)
{
    QString identifier;
    for (const QString &candidate : candidates) {
        identifier = identifierOf(candidate);
        // In C++ a word in capitals, such as EOF or FAIL, may be any header's macro.
        static const QRegularExpression capitals("^[A-Z][A-Z0-9_]+$");
        if (hasCppRules(m_language) && capitals.match(identifier).hasMatch())
            identifier = identifier.toLower();
        if (isFree(identifier))
            break;
    }
    const QString stem = identifier.isEmpty() ? "name" : identifier;
    for (int number = 2; !isFree(identifier); ++number)
        identifier = stem + u'_' + QString::number(number);
    m_taken.insert(identifier);
    return identifier;
}

bool IdentifierScope::isFree(const QString &identifier) const
{
    return !identifier.isEmpty() && !m_taken.contains(identifier);
}

QString fileStem(const QString &name)
{
    constexpr int longestStem = 60;
    const QString stem = identifierOf(name.toLower().left(longestStem));
    return stem.isEmpty() ? "model" : stem;
}

QString className(const QString &name)
{
    static const QRegularExpression marks(R"(\p{M})");
    static const QRegularExpression breaks("[^A-Za-z0-9]+");
    const QString plain = identifierOf(name).normalized(QString::NormalizationForm_D).remove(marks);
    QString result;
    for (const QString &word : plain.split(breaks, Qt::SkipEmptyParts))
        result += word.front().toUpper() + word.sliced(1);
    // Two names in another script must not give the same class.
    if (plain.toUtf8().size() != plain.size())
        result.prepend("Model" + QString::number(qChecksum(plain.toUtf8())));
    return result.isEmpty() ? "Model" : result;
}

QString templateExtension(const QString &templatePath)
{
    const QFileInfo file(templatePath);
    const bool marked = file.suffix().compare("mustache", Qt::CaseInsensitive) == 0;
    return marked ? QFileInfo(file.completeBaseName()).suffix() : file.suffix();
}

} // namespace pathwise
