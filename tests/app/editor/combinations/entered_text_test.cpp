#include "app/editor/combinations/constraint_edits.h"
#include "app/editor/combinations/pasted_block.h"
#include "app/editor/combinations/typed_values.h"
#include "engine/tables/verifier.h"
#include "model/edits.h"
#include "model/validation.h"
#include "tests/app/editor/combinations/combinations_desk.h"

#include <QRandomGenerator>

namespace pathwise::test {

class EnteredTextTest : public QObject {
    Q_OBJECT

private slots:
    void valuesPartAtCommas_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("values");
        QTest::newRow("words") << "red,green , light blue,"
                               << "red|green|light blue";
        QTest::newRow("digits") << "1,2,3"
                                << "1|2|3";
        QTest::newRow("spaced digits") << "1, 2"
                                       << "1|2";
        QTest::newRow("thousands") << "$1,000, $2,500.50"
                                   << "$1,000|$2,500.50";
        QTest::newRow("decimal commas") << "2,5 kg, 3,5 kg"
                                        << "2,5 kg|3,5 kg";
        QTest::newRow("quotes") << "\"Smith, J\", Doe"
                                << "Smith, J|Doe";
        QTest::newRow("quotes without spaces") << "\"a,b\",c"
                                               << "a,b|c";
        QTest::newRow("Japanese commas") << "赤、青，緑"
                                         << "赤|青|緑";
    }
    void valuesPartAtCommas()
    {
        QFETCH(QString, typed);
        QFETCH(QString, values);
        QCOMPARE(splitValues(typed).join('|'), values);
    }

    void boundariesKeepTheirDecimalsAndWithouts()
    {
        Model model = modelOf({"Price: 0.5-2.5", "Card: Visa Cash"}, {"0.5-2.5 Cash"});
        replaceByBoundaries(model, model.dimensions[0].id, model.dimensions[0].values[0].id);
        QCOMPARE(dimensionLines(model)[0], "Price: ~0.4 0.5 0.6 2.4 2.5 ~2.6");
        QCOMPARE(withoutLines(model), QStringList{"0.5 0.6 2.4 2.5 Cash"});
    }

    void everyShapeOfBlockGivesTheSameModel_data()
    {
        QTest::addColumn<QString>("block");
        QTest::newRow("columns") << "Size\tColour\nS\tred\nM\tblue\nL\t\n";
        QTest::newRow("Windows line ends") << "Size\tColour\r\nS\tred\r\nM\tblue\r\nL\t\r\n";
        QTest::newRow("title and empty rows") << "Shirts\t\n\t\nSize\tColour\nS\tred\n\t\nM\tblue\nL\t\n";
        QTest::newRow("semicolons") << "Size;Colour\nS;red\nM;blue\nL;\n";
        QTest::newRow("tests") << "#\tSize\tColour\n1\tS\tred\n2\tM\tblue\n3\tL\tRed\n";
        QTest::newRow("ragged rows") << "Size\tS\tM\tL\nColour\tred\tblue\n";
        QTest::newRow("lines") << "Size: S, M, L\n\nColour: red, blue";
    }
    void everyShapeOfBlockGivesTheSameModel()
    {
        QFETCH(QString, block);
        Model model;
        pasteDimensions(model, block);
        QCOMPARE(dimensionLines(model), QStringList({"Size: S M L", "Colour: red blue"}));
    }

    void anyNameMakesAConditionThatReadsBack()
    {
        Model model;
        addDimension(model, "Trip [type]",
                     {"Round trip", "and", "Child", "-1.5", "say \"hi\"", "größe", "007"});
        const DimensionId child = addDimension(model, "Child", {"x"});
        for (const Value &value : QList(model.dimensions[0].values)) {
            nestUnder(model, child, {value.id});
            QCOMPARE(messagesOf(validateCombinations(model)), QStringList());
            QCOMPARE(nestingValues(model, model.dimensions[1]), QSet{value.id});
        }
    }

    void aClickOnTheGridChangesJustItsPair()
    {
        Model model = modelOf({"A: a1 a2 a3 a4", "B: b1 b2 b3 b4"}, {"a1 a2 a3 b1 b2"});
        const auto forbiddenRows = [&model] {
            QSet<Row> rows;
            const RowJudge judge(model);
            for (int cell = 0; cell < 16; ++cell) {
                if (!judge.fault({cell / 4, cell % 4}).isEmpty())
                    rows.insert({cell / 4, cell % 4});
            }
            return rows;
        };
        const auto partAt = [&model](int dimension, int value) {
            return WithoutPart{model.dimensions[dimension].id,
                               {model.dimensions[dimension].values[value].id}};
        };
        QRandomGenerator random(5);
        QSet<Row> expected = forbiddenRows();
        for (int step = 0; step < 300; ++step) {
            const Row row{random.bounded(4), random.bounded(4)};
            if (expected.remove(row)) {
                allowPair(model, partAt(0, row[0]), partAt(1, row[1]));
            } else {
                expected.insert(row);
                forbidPair(model, partAt(0, row[0]), partAt(1, row[1]));
            }
            QCOMPARE(forbiddenRows(), expected);
        }
    }
};

PATHWISE_TEST(EnteredTextTest)

} // namespace pathwise::test

#include "entered_text_test.moc"
