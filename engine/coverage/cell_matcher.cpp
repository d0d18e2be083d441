#include "engine/coverage/cell_matcher.h"

#include "model/expression/scalar.h"
#include "model/naming.h"
#include "model/sheets/column_meanings.h"
#include "model/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace pathwise {
namespace {

/// A spreadsheet saves a date in its user's own form, whichever was typed.
QList<QDate> datesSpelledBy(const QString &text)
{
    static const QRegularExpression shape(QStringLiteral(R"(^\d{1,4}[-/. ]\w{1,3}[-/. ]\d{1,4}$)"));
    if (text.isEmpty() || !text.front().isDigit() || !shape.match(text).hasMatch())
        return {};
    const QString spaced = QString(text).replace(u'-', u' ').replace(u'/', u' ').replace(u'.', u' ');
    QList<QDate> dates;
    for (const char *form : {"yyyy M d", "d M yyyy", "M d yyyy", "d MMM yyyy"}) {
        const QDate date = QLocale::c().toDate(spaced, form);
        if (date.isValid() && (form[0] != 'M' || !text.contains(u'.')))
            dates.append(date);
    }
    return dates;
}

} // namespace

CellMatcher::CellMatcher(const Dimension &dimension) : m_dimension(dimension)
{
    for (int index = 0; index < dimension.values.size(); ++index) {
        const Value &value = dimension.values[index];
        m_written.add(markedName(value), index);
        for (const QDate date : datesSpelledBy(value.name))
            m_dates.insert(date, index);
        for (const QString &name : QStringList{value.name} + value.aliases) {
            const QString marked = value.invalid ? u'~' + name : name;
            // As escaped in TSV, as guarded from a spreadsheet, and as a spreadsheet drops or adds quotes.
            const QString escaped =
                QString(marked).replace(u'\t', "\\t").replace(u'\n', "\\n").replace(u'\r', "\\r");
            const QString requoted = name.size() > 2 && name.startsWith(u'"') && name.endsWith(u'"')
                                         ? name.sliced(1).chopped(1)
                                         : u'"' + marked + u'"';
            for (const QString &spelling : {name, marked, escaped, QString(u'\'' + marked), requoted})
                m_others.add(spelling, index);
        }
    }
}

int CellMatcher::match(const QString &cell)
{
    auto known = m_matches.find(cell);
    if (known == m_matches.end())
        known = m_matches.insert(cell, search(cell));
    return *known;
}

int CellMatcher::search(const QString &cell) const
{
    for (const int index : {m_written.exactly(cell), m_written.exactly(cell.trimmed()),
                            m_others.exactly(cell), m_written.inAnyCase(cell), m_others.inAnyCase(cell)}) {
        if (index >= 0)
            return index;
    }
    if (const QList<int> readings = readingsOf(cell); readings.size() == 1)
        return readings.first();
    return meansNoValue(cell) ? openCell : unknown;
}

QList<int> CellMatcher::readingsOf(const QString &cell) const
{
    // A point or a comma may mark decimals or thousands, depending on who saved the file.
    static const QRegularExpression grouped(
        QStringLiteral(R"(^[-+]?[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*([.,]\d+)?$)"));
    const QString text = comparableName(cell).replace(u'−', u'-');
    QStringList spellings{text};
    if (const QRegularExpressionMatch groups = grouped.match(text); groups.hasMatch())
        spellings.append(QString(text).remove(groups.captured(1)));
    QList<int> readings;
    for (QString &spelling : spellings) {
        const std::optional<double> number = numberIn(spelling.replace(u',', u'.'));
        readings.append(number ? m_others.ofNumber(*number) : -1);
    }
    for (const QDate date : m_dates.isEmpty() ? QList<QDate>() : datesSpelledBy(cell.trimmed()))
        readings += m_dates.values(date);
    readings.removeAll(-1);
    std::ranges::sort(readings);
    readings.erase(std::unique(readings.begin(), readings.end()), readings.end());
    return readings;
}

QString CellMatcher::complaint(const QString &cell)
{
    // A suggestion reads every value, so a column of wholly wrong cells gets only a few.
    constexpr int mostSuggestions = 100;
    const QString text = cell.trimmed();
    if (const QList<int> readings = readingsOf(cell); readings.size() > 1)
        return Tr::tr("“%1” could be %2 or %3. Write it as the model does.")
            .arg(text, m_dimension.values.at(readings[0]).name, m_dimension.values.at(readings[1]).name);
    const QString plain = Tr::tr("“%1” has no value “%2”.").arg(m_dimension.name, text);
    if (!m_complaints.contains(text) && m_complaints.size() < mostSuggestions) {
        QStringList names;
        for (const Value &value : std::as_const(m_dimension.values))
            names << value.name << value.aliases;
        m_complaints.insert(text, withSuggestion(plain, text, names));
    }
    return m_complaints.value(text, plain);
}

} // namespace pathwise
