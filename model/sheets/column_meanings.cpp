#include "model/sheets/column_meanings.h"

#include "model/sheets/name_index.h"

#include <QSet>

namespace pathwise {
namespace {

/// `words` are parted by spaces, and written as comparableHeading() gives them.
bool isAmong(const QString &text, QStringView words)
{
    const QString word = comparableHeading(text);
    for (const QStringView candidate : words.tokenize(u' ')) {
        if (candidate == word)
            return true;
    }
    return false;
}

constexpr QStringView passedWords =
    u"pass passed passing ok success succeeded green p ✓ ✔ ✅ bestanden 合格 成功";
constexpr QStringView failedWords =
    u"fail failed failing failure error broken nok notok ko ng red f ✗ ✘ ❌ fehlgeschlagen 不合格 失敗";

} // namespace

std::optional<ResultWord> resultWord(const QString &heading, const QString &cell)
{
    if (isAmong(cell, passedWords))
        return ResultWord::Passed;
    if (isAmong(cell, failedWords))
        return ResultWord::Failed;
    if (meansNoValue(cell) || isAmong(cell, u"skip skipped notrun blocked untested pending todo"))
        return ResultWord::NotRun;
    const QString question = QString(heading).remove(u'?');
    const bool asksPassed = isAmong(question, passedWords) || isAmong(question, u"pass/fail");
    const bool yes = isAmong(cell, u"yes y true 1");
    if ((yes || isAmong(cell, u"no n false 0")) && (asksPassed || isAmong(question, failedWords)))
        return yes == asksPassed ? ResultWord::Passed : ResultWord::Failed;
    return {};
}

bool isResultColumn(const Sheet &sheet, int header, int column)
{
    const QString heading = sheet.rows[header].cell(column);
    if (isExpectedHeading(heading))
        return false;
    const bool namedSo = isAmong(QString(heading).remove(u'?'),
                                 u"result results testresult actualresult status verdict outcome pass/fail "
                                 u"passfail pass passed fail failed ok success ergebnis 結果");
    QSet<QString> cells;
    for (const SheetRow &row : sheet.rows.mid(header + 1))
        cells.insert(row.cell(column));
    cells.remove(heading);
    bool decides = false;
    for (const QString &cell : std::as_const(cells)) {
        const std::optional<ResultWord> word = resultWord(heading, cell);
        if (!word && !namedSo)
            return false;
        // Under any other heading, "red" or "ok" is more likely a value.
        decides |= namedSo ? word.value_or(ResultWord::NotRun) != ResultWord::NotRun
                           : isAmong(cell, u"pass passed fail failed");
    }
    return decides;
}

bool isLabelHeading(const QString &heading)
{
    return isAmong(
        heading,
        u"# id no no. nr nr. row test test# testid testno testname testcase testcaseid case caseid tc");
}

bool isExpectedHeading(const QString &heading)
{
    return comparableHeading(heading).startsWith(u"expected");
}

bool isRemarkHeading(const QString &heading)
{
    return isExpectedHeading(heading)
           || isAmong(heading,
                      u"note notes comment comments remark remarks description summary tester author");
}

bool meansNoValue(const QString &cell)
{
    return cell.trimmed().isEmpty() || isAmong(cell, u"n/a #n/a *n/a* na - – — * ?");
}

} // namespace pathwise
