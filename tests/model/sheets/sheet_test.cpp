#include "model/sheets/sheet_dimensions.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace pathwise::test {
namespace {

/// Each column that is a dimension, as in "A: x y".
QString dimensionsIn(const QByteArray &bytes)
{
    QStringList lines;
    for (const SheetColumn &column : columnsOf(sheetFromBytes(bytes))) {
        if (column.role == SheetColumn::Role::Dimension)
            lines << column.name + ": " + column.values.join(' ');
    }
    return lines.join("; ");
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void savedFormsReadAlike_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        add("commas", "Cup,Size\nglass,1\npaper,2\n");
        add("semicolons and CRLF", "Cup;Size\r\nglass;1\r\npaper;2");
        add("tabs and CR", "Cup\tSize\rglass\t1\rpaper\t2\r");
        add("byte order mark", "\xEF\xBB\xBF\"Cup\",\"Size\"\n\"glass\",\"1\"\n\"paper\",\"2\"\n");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(u"Cup\tSize\nglass\t1\npaper\t2\n"));
        add("title", "Cups for release 4\n\nCup,Size\nglass,1\npaper,2\n");
        add("padded title", "Cups;;\n;;\nCup;Size;\nglass;1;\n;;\npaper;2;\n");
        add("Excel's hint", "sep=;\nCup;Size\nglass;1\npaper;2\n");
        add("spaces and case", " Cup , Size\n glass, 1\nGLASS ,2\npaper,2\n");
        add("repeated header", "Cup,Size\nglass,1\nCup,Size\npaper,2\n");
        add("note below", "Cup,Size\nglass,1\npaper,2\n\nChecked on Monday\n");
        add("other columns", "ID,Cup,Result,Size,Notes\nT1,glass,pass,1,slow\nT2,paper,FAIL,2,\n");
        add("unheaded numbers", ",Cup,Size\n0,glass,1\n1,paper,2\n");
        add("fenced and ruled", "```\nCup,Size\n---,-\nglass,1\npaper,2\n```\n");
        add("from ACTS", "# ACTS\n#  '*' represents don't care value\nCup,Size\nglass,1\n*,2\npaper,*\n");
        add("Markdown", "| Cup | Size |\n|---|:-:|\n| glass | 1 |\n| paper | 2 |\n");
    }

    void savedFormsReadAlike()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(dimensionsIn(bytes), "Cup: glass paper; Size: 1 2");
    }

    void columnsMayListJustTheirValues()
    {
        QCOMPARE(dimensionsIn("A,B,C\na,x,1\nb,y,\nc,,\nd,,\n"), "A: a b c d; B: x y; C: 1");
        QCOMPARE(dimensionsIn("A;B\n1,5;2,5\n3,5;4\n"), "A: 1,5 3,5; B: 2,5 4");
    }

    void rowsKnowTheirLines()
    {
        const Sheet sheet = sheetFromText("A,B\n\n\"two\nlines\",x\ny,z");
        QCOMPARE(sheet.rows, (QList<SheetRow>{{1, {"A", "B"}}, {3, {"two\nlines", "x"}}, {5, {"y", "z"}}}));
    }

    void quotesInPlainTsvAreText()
    {
        QCOMPARE(sheetFromText("A\tB\n\"x\"\t5\"\n").rows[1].cells, (QStringList{"\"x\"", "5\""}));
    }

    void quotedCellsComeBackExactly()
    {
        const QStringList pieces{"a", ",", ";", "\t", "|", "\"", "\n", " ", "水", "=1"};
        QRandomGenerator random(1);
        for (int round = 0; round < 400; ++round) {
            const QChar separator = QStringView(u",;\t|")[round % 4];
            QList<QStringList> rows{{"A", "B", "C"}, {"x", "", ""}, {"y", "", ""}};
            for (int count = 0; count < 12; ++count)
                rows[1 + random.bounded(2)][random.bounded(3)] += pieces[random.bounded(pieces.size())];
            QString text;
            for (QStringList cells : rows)
                text +=
                    '"' + cells.replaceInStrings("\"", "\"\"").join('"' + QString(separator) + '"') + "\"\n";
            QList<QStringList> read;
            for (const SheetRow &row : sheetFromText(text, rows.first()).rows)
                read << row.cells;
            QCOMPARE(read, rows);
        }
    }

    void refusesWithAPlace()
    {
        const auto refusal = [](const QByteArray &bytes) { return errorOf([&] { dimensionsIn(bytes); }); };
        QCOMPARE(refusal("A,B\nx,y\nx,\"y\nz,z\n"), "3:2: The closing \" is missing.");
        QCOMPARE(refusal("A,a\nx,y\n"), "1:2: Two columns are headed “a”.");
        QCOMPARE(refusal("A,B\n"), "1:1: Expected a row of headings with values below it.");
        QVERIFY(refusal("A,B\nx,gr\xF6\xDF\n").startsWith("2:5: This is not UTF-8"));
        QVERIFY(refusal(QByteArray(maximumSheetCells + 1, '\t')).contains("limit"));
    }

    void knownDimensionsGainValues()
    {
        Model model = modelOf({"Cup: glass ~none"});
        addDimensions(model, columnsOf(sheetFromText("cup,Size\nGlass,1\n~none,~0\npaper,1\n")));
        QCOMPARE(model.dimensions.size(), 2);
        QCOMPARE(model.dimensions[0].values.size(), 3);
        QCOMPARE(model.dimensions[0].values[2].name, "paper");
        QVERIFY(model.dimensions[1].values[1].invalid);
    }
};

PATHWISE_TEST(SheetTest)

} // namespace pathwise::test

#include "sheet_test.moc"
