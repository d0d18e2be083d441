#include "engine/drawing/label_text.h"

#include <QStringList>

namespace pathwise {
namespace {

constexpr int lineLength = 26;
constexpr int longestWord = 48;
constexpr int mostLines = 4;

QString shortened(const QString &word)
{
    if (word.size() <= longestWord)
        return word;
    return word.left(word[longestWord - 1].isLowSurrogate() ? longestWord - 2 : longestWord - 1) + u'…';
}

} // namespace

QString wrappedLabel(const QString &text)
{
    QStringList lines;
    for (const QString &word : text.simplified().split(u' ', Qt::SkipEmptyParts)) {
        // A lone sign, such as the slash before an action, stays with what follows it.
        if (!lines.isEmpty()
            && (lines.last().size() == 1 || lines.last().size() + 1 + word.size() <= lineLength)) {
            lines.last() += u' ' + shortened(word);
        } else if (lines.size() < mostLines) {
            lines.append(shortened(word));
        } else {
            lines.last() += u'…';
            break;
        }
    }
    return lines.join(u'\n');
}

} // namespace pathwise
