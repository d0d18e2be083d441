#include "model/sheets/number_format.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace pathwise {
namespace {

/// Enough of the built-in format's code to tell its kind.
QString builtInCode(int id)
{
    if (id == 2)
        return "0.00";
    if (id == 9 || id == 10)
        return "0%";
    if ((id >= 18 && id <= 21) || id == 32 || id == 33 || (id >= 45 && id <= 47))
        return "h";
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "d" : "";
}

/// A spreadsheet keeps 15 digits; any more are left over from binary fractions.
QString typedNumber(double number)
{
    constexpr int keptDigits = 15;
    return QString::number(QString::number(number, 'g', keptDigits).toDouble(), 'f',
                           QLocale::FloatingPointShortest);
}

} // namespace

NumberFormat::NumberFormat(int id, const QString &code)
{
    static const QRegularExpression ornament(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].|;.*)"));
    const QString bare = code.isEmpty() ? builtInCode(id) : code.toLower().remove(ornament);
    if (bare.contains(u'd') || bare.contains(u'y')) {
        m_kind = Kind::Date;
    } else if (bare.contains(u'h') || bare.contains(u"ss")) {
        m_kind = Kind::Time;
    } else if (bare.contains(u'%')) {
        m_kind = Kind::Percent;
    } else if (bare.startsWith(u'0') && bare.count(u'0') + bare.count(u'.') == bare.size()) {
        m_kind = Kind::Padded;
        m_wholeDigits = int(bare.section(u'.', 0, 0).size());
        m_decimals = int(bare.section(u'.', 1, 1).size());
    }
}

QString NumberFormat::text(double number, QDate dayZero) const
{
    constexpr qint64 secondsInDay = 86'400;
    constexpr double lastDay = 3e6;
    if (m_kind == Kind::Percent)
        return typedNumber(number * 100) + u'%';
    if (m_kind == Kind::Padded && number >= 0) {
        const QString typed = typedNumber(number);
        const QString decimals = typed.section(u'.', 1).leftJustified(m_decimals, u'0');
        return typed.section(u'.', 0, 0).rightJustified(m_wholeDigits, u'0')
               + (decimals.isEmpty() ? QString() : u'.' + decimals);
    }
    if ((m_kind != Kind::Date && m_kind != Kind::Time) || number < 0 || number > lastDay)
        return typedNumber(number);
    const qint64 seconds = std::llround(number * secondsInDay);
    const QTime time = QTime(0, 0).addSecs(int(seconds % secondsInDay));
    QString clock = time.toString(time.second() == 0 ? u"HH:mm" : u"HH:mm:ss");
    if (m_kind == Kind::Time)
        return clock;
    const QString date = dayZero.addDays(seconds / secondsInDay).toString(Qt::ISODate);
    return time == QTime(0, 0) ? date : date + u' ' + clock;
}

} // namespace pathwise
