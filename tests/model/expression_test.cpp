#include "engine/random.h"
#include "model/expression/binder.h"
#include "model/expression/calls.h"
#include "model/expression/evaluator.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

namespace pathwise::test {
namespace {

/// What a guard yields after an action, in a machine with n = 7, ok = true and s = "ab".
Scalar valueAfter(const QString &action, const QString &guard)
{
    const Binder binder(machineOf({"a -> a: go"}, {"n = 7", "ok = true", "s = \"ab\"", "unset"}));
    std::vector<Scalar> variables(binder.variables().size());
    for (const Expression &each : {binder.firstValues(0), binder.action(0, action)}) {
        if (const std::optional<Scalar> fault = execute(each.root, variables))
            return *fault;
    }
    const Expression expression = binder.guard(0, guard);
    return expression.isValid() ? evaluate(expression.root, variables)
                                : Scalar::ofText(messagesOf(expression.problems).join(' '));
}

/// A random formula with full brackets, and its value worked out here.
std::pair<QString, qint64> randomFormula(Random &random, int depth)
{
    if (depth == 0) {
        const qint64 number = random.below(9);
        return number == 7 ? std::pair(QString("n"), number) : std::pair(QString::number(number), number);
    }
    const auto [left, a] = randomFormula(random, depth - 1);
    const auto [right, b] = randomFormula(random, int(random.below(depth)));
    const QList<std::pair<QString, qint64>> forms{
        {"(%1 + %2)", a + b},
        {"(%1 - %2)", a - b},
        {"(%1 * %2)", a * b},
        {"(-(%2) - (%1))", -b - a},
        {"min(%1, %2)", std::min(a, b)},
        {"(%1 < %2 ? 1 : 2)", a < b ? 1 : 2},
        {"count(not (%1 = 3), %2 in {1, 2})", int(a != 3) + int(b == 1 || b == 2)},
        {"count((%1 > 2 => %2 > 2) => false)", int(a > 2 && b <= 2)}};
    const auto &[form, value] = forms[random.below(forms.size())];
    return {form.arg(left, right), value};
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("guard");
        const QList<std::pair<const char *, const char *>> truths{{"", "1 + 2 * 3 = 7"},
                                                                  {"", "7 / 2 = 3.5"},
                                                                  {"", "div(-7, 2) = -3"},
                                                                  {"", "n % 4 === 3"},
                                                                  {"", "0.1 + 0.2 = 0.3"},
                                                                  {"", "not n = 6"},
                                                                  {"", "!ok == false"},
                                                                  {"", "n in {1, 7} AND n NOT IN {2}"},
                                                                  {"", "s like \"a?\""},
                                                                  {"", "s + \"c\" == 'abc'"},
                                                                  {"", "false => false => false"},
                                                                  {"", "if n > 9 then false else true"},
                                                                  {"", "count(ok, n > 9, true) = 2"},
                                                                  {"", "abs(-2) = max(1, 2)"},
                                                                  {"", "ok /* yes */ // sure"},
                                                                  {"", "ok || unset"},
                                                                  {"n++; n *= 2", "n = 16"},
                                                                  {"n -= 1, ok = n > 6", "!ok"},
                                                                  {"n = unset = 0", "n + unset = 0"},
                                                                  {"var n = 1\nn--", "n = 0"}};
        for (const auto &[action, guard] : truths)
            QTest::addRow("%s", guard) << action << guard;
    }

    void evaluates()
    {
        QFETCH(QString, action);
        QFETCH(QString, guard);
        QCOMPARE(displayText(valueAfter(action, guard)), "true");
    }

    void faultsAreNeverTrue()
    {
        for (const auto &[guard, fault] : {std::pair("1 / (n - 7) > 0", Scalar::Fault::DivisionByZero),
                                           std::pair("9007199254740991 + n > 0", Scalar::Fault::Overflow),
                                           std::pair("not (unset = 1)", Scalar::Fault::UnsetVariable)}) {
            const Scalar value = valueAfter({}, guard);
            QVERIFY2(value.isFault() && !value.isTrue(), guard);
            QCOMPARE(value.fault(), fault);
        }
    }

    void agreesWithArithmeticAlsoAfterPrinting()
    {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            const auto [text, value] = randomFormula(random, 1 + round % 4);
            const QString printed = printExpression(parseExpression(text).root);
            QVERIFY2(valueAfter({}, text) == Scalar::ofNumber(double(value)), qPrintable(text));
            QVERIFY2(valueAfter({}, printed) == Scalar::ofNumber(double(value)),
                     qPrintable(text + " as " + printed));
        }
    }

    void judgesRows_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<Row>("row");
        QTest::addColumn<Truth>("truth");
        QTest::newRow("bare value") << "os = linux" << Row{0, 0, 0} << Truth::True;
        QTest::newRow("numbers by size") << "Größe > 9" << Row{0, 1, 0} << Truth::True;
        QTest::newRow("arithmetic") << "Größe * 2 + Extra < 6" << Row{0, 0, 1} << Truth::False;
        QTest::newRow("not applicable") << "Extra > 1" << Row{0, 0, notApplicable} << Truth::Unknown;
        QTest::newRow("Kleene") << "Extra > 1 and OS = Mac" << Row{0, 0, notApplicable} << Truth::False;
        QTest::newRow("applies") << "applies(Extra)" << Row{0, 0, notApplicable} << Truth::False;
        QTest::newRow("invalid") << "invalid(OS)" << Row{2, 0, 0} << Truth::True;
        QTest::newRow("division by zero") << "Größe / (Extra - 1) > 0" << Row{0, 0, 0} << Truth::False;
    }

    void judgesRows()
    {
        QFETCH(QString, rule);
        QFETCH(Row, row);
        QFETCH(Truth, truth);
        const Expression expression =
            Binder(modelOf({"OS: Linux Mac ~none", "Größe: 2 10", "Extra: 1 2 when OS = Linux"})).rule(rule);
        QCOMPARE(messagesOf(expression.problems), QStringList());
        QCOMPARE(truthOf(expression.root, row), truth);
    }

    void locatesMistakes_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("said");
        QTest::newRow("misspelt dimension") << "Browsr = Safari"
                                            << "Browsr"
                                            << "Browser";
        QTest::newRow("misspelt value") << "Browser = \"Safary\""
                                        << "\"Safary\""
                                        << "Safari";
        QTest::newRow("stray bracket") << "Browser = Safari) or true"
                                       << ")"
                                       << ")";
        QTest::newRow("unknown function") << "exec(Browser)"
                                          << "exec"
                                          << "exec";
    }

    void locatesMistakes()
    {
        QFETCH(QString, rule);
        QFETCH(QString, marked);
        QFETCH(QString, said);
        const Expression expression = Binder(modelOf({"Browser: Safari Edge"})).rule(rule);
        QVERIFY(!expression.isValid());
        const Problem problem = expression.problems.first();
        QCOMPARE(rule.mid(problem.span.start, problem.span.length), marked);
        QVERIFY2(problem.message.contains(said), qPrintable(problem.message));
    }

    void refusesNestingPastTheLimit()
    {
        const auto nested = [](int depth) { return QString(depth, '(') + "true" + QString(depth, ')'); };
        QVERIFY(parseExpression(nested(maximumExpressionDepth - 10)).isValid());
        for (const QString &text : {nested(100'000), QString("not ").repeated(100'000) + "true",
                                    QString("1 + ").repeated(100'000) + "1"})
            QVERIFY(messagesOf(parseExpression(text).problems)
                        .join(' ')
                        .contains(QString::number(maximumExpressionDepth)));
    }

    void readsPlainCalls()
    {
        const PlainCalls parsed = parseCalls("push(1, \"a\") × 4; pop() = {Item}\nclear() x 2");
        QCOMPARE(messagesOf(parsed.problems), QStringList());
        QCOMPARE(parsed.calls.size(), 3);
        QCOMPARE(parsed.calls[0].repeats, 4);
        QCOMPARE(parsed.calls[0].arguments[1].value, Scalar::ofText("a"));
        QCOMPARE(parsed.calls[1].expected.value_or(PlainCall::Argument()).placeholder, "Item");
        QCOMPARE(parsed.calls[2].repeats, 2);
        QVERIFY(hasErrors(parseCalls("push(1").problems));
        QVERIFY(hasErrors(parseCalls("push(1) × 100001").problems));
    }
};

PATHWISE_TEST(ExpressionTest)

} // namespace pathwise::test

#include "expression_test.moc"
