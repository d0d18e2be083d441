#include "model/sheets/name_index.h"

#include "model/expression/scalar.h"

namespace pathwise {
namespace {

/// Says whether the key now stands for several indices, and so for none.
template <typename Key>
bool insertUnlessTaken(QHash<Key, int> &indices, const Key &key, int index)
{
    const auto found = indices.find(key);
    if (found == indices.end()) {
        indices.insert(key, index);
        return false;
    }
    if (*found != index)
        *found = -1;
    return *found < 0;
}

} // namespace

void NameIndex::add(const QString &name, int index)
{
    const bool repeated = insertUnlessTaken(m_exact, name, index);
    m_caseMatters |= insertUnlessTaken(m_folded, comparableName(name), index) && !repeated;
    if (const std::optional<double> number = numberIn(name))
        insertUnlessTaken(m_numbers, *number, index);
}

int NameIndex::inAnyCase(const QString &name) const
{
    return m_folded.value(comparableName(name), -1);
}

int NameIndex::find(const QString &name) const
{
    int index = exactly(name);
    if (index < 0)
        index = inAnyCase(name);
    if (index >= 0)
        return index;
    const std::optional<double> number = numberIn(name.trimmed());
    return number ? ofNumber(*number) : -1;
}

QString comparableName(const QString &name)
{
    QString comparable = name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    // Compatibility normalisation would do this too, but would also take x² for x2.
    for (QChar &letter : comparable) {
        if (letter >= u'！' && letter <= u'～')
            letter = QChar(letter.unicode() - u'！' + u'!');
    }
    return comparable;
}

QString comparableHeading(const QString &heading)
{
    const QString name = comparableName(heading);
    const QString words = QString(name).remove(u' ').remove(u'-').remove(u'_');
    return words.isEmpty() ? name : words;
}

} // namespace pathwise
