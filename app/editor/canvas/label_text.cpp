#include "app/editor/canvas/label_text.h"

#include "model/naming.h"

#include <QRegularExpression>

namespace pathwise {
namespace {

QString onOneLine(QString text)
{
    return text.replace('\n', ' ').trimmed();
}

/// A line break parts statements, so on one line a semicolon must.
QString actionOnOneLine(const QString &action)
{
    static const QRegularExpression lineEnd(R"([;,]?\s*\n\s*)");
    return action.trimmed().replace(lineEnd, "; ");
}

/// The bracket that closes the one at `open`, or the end of the text.
qsizetype closingBracket(const QString &text, qsizetype open)
{
    int depth = 0;
    QChar quote;
    for (qsizetype index = open; index < text.size(); ++index) {
        const QChar letter = text[index];
        if (!quote.isNull()) {
            if (letter == '\\')
                ++index;
            else if (letter == quote)
                quote = QChar();
        } else if (depth == 1 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (letter == '[') {
            ++depth;
        } else if (letter == ']' && --depth == 0) {
            return index;
        }
    }
    return text.size();
}

} // namespace

QString eventTitle(const Transition &transition)
{
    constexpr qsizetype mostLetters = 8;
    const QString name = displayName(transition).simplified();
    return transition.event.isEmpty() && name.size() > mostLetters ? name.left(mostLetters) + u'…' : name;
}

QString editableLabel(const Transition &transition)
{
    return transitionLabel({.event = onOneLine(transition.event),
                            .guard = onOneLine(transition.guard),
                            .action = actionOnOneLine(transition.action)});
}

void applyLabel(Transition &transition, const QString &label)
{
    // In a name such as "on/off" the slash begins no action.
    static const QRegularExpression eventEnd(R"(\[|(?<!\S)/|/(?=.*(=|\+\+|--))|$)");
    const QString oldEvent = onOneLine(transition.event);
    const qsizetype end = label.indexOf(eventEnd, label.startsWith(oldEvent) ? oldEvent.size() : 0);
    const QString event = label.left(end).trimmed();
    QString guard;
    QString action = label.mid(end);
    if (action.startsWith('[')) {
        const qsizetype close = closingBracket(action, 0);
        guard = action.mid(1, close - 1).trimmed();
        action = action.mid(close + 1).trimmed();
    }
    action = action.mid(action.startsWith('/') ? 1 : 0).trimmed();

    if (event != oldEvent)
        transition.event = event;
    if (guard != onOneLine(transition.guard))
        transition.guard = guard;
    if (action != actionOnOneLine(transition.action))
        transition.action = action;
}

} // namespace pathwise
