#include "app/editor/tables/rows_view.h"
#include "app/editor/widgets/summary_line.h"
#include "model/files.h"
#include "tests/app/editor/support/tutorial_steps.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QPointer>
#include <QTemporaryDir>

using namespace pathwise;
using namespace pathwise::test;

namespace {

/// The three values of each test, as the table on screen shows them.
QList<QStringList> rowsOnScreen(const TestEditor &editor)
{
    const QAbstractItemModel *table = visible<RowsView>(editor.page())->model();
    QList<QStringList> rows(table->rowCount());
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column) {
            const QString heading = table->headerData(column, Qt::Horizontal).toString();
            if (QStringList{"Browser", "System", "Account"}.contains(heading))
                rows[row].append(table->index(row, column).data().toString());
        }
    }
    return rows;
}

QSet<QString> pairsIn(const QList<QStringList> &rows)
{
    QSet<QString> pairs;
    for (const QStringList &row : rows)
        pairs += {row[0] + ' ' + row[1], row[0] + ' ' + row[2], row[1] + ' ' + row[2]};
    return pairs;
}

/// Exports what the current page shows, in the format with this title.
QByteArray exported(TestEditor &editor, const QString &format, const QString &path)
{
    if (!clickOn(editor.window(), "Export…"))
        return "There is no Export button.";
    const QPointer<QWidget> dialog = widgetNamed(editor.window(), "exportDialog");
    const auto *formats = dialog->findChild<QListWidget *>("formats");
    click(formats->viewport(),
          formats->visualItemRect(formats->findItems(format, Qt::MatchExactly).value(0)).center());
    click(widgetNamed(dialog, "exportPath"));
    press("Ctrl+A");
    type(path);
    QWidget *button = widgetNamed(dialog, "exportButton");
    if (waitUntil([button] { return button->isEnabled(); }))
        click(button);
    return waitUntil([&dialog] { return !dialog || !dialog->isVisible(); }) ? readFile(path) : QByteArray();
}

} // namespace

class EndToEndTest : public QObject {
    Q_OBJECT

private slots:
    void fromAnEmptyWindowToExportedTests()
    {
        const QTemporaryDir folder;
        TestEditor editor;
        QVERIFY(clickOn(editor.window(), "New Machine"));
        drawStack(editor);
        QVERIFY(waitForPaths(editor.document()));
        const QString paths = visible<SummaryLine>(editor.page())->text();
        QVERIFY2(paths.contains("9 step") && paths.contains("all 6 transition"), qPrintable(paths));

        QVERIFY(clickOn(editor.window(), "Combinations"));
        typeThreeDimensions();
        QVERIFY(waitForTable(editor.document()));
        const QSet<QString> allPairs = pairsIn(rowsOnScreen(editor));
        QCOMPARE(allPairs.size(), 3 * 3 + 3 * 2 + 3 * 2);

        pickValues(editor, {"Safari", "Windows", "Linux"});
        click(widgetNamed(editor.page(), "forbid"));
        QVERIFY(waitForTable(editor.document()));
        const QList<QStringList> rows = rowsOnScreen(editor);
        QCOMPARE(pairsIn(rows), allPairs - (QSet<QString>{"Safari Windows", "Safari Linux"}));
        QCOMPARE(rows.size(), 8);

        press("Ctrl+Z");
        QVERIFY(waitForTable(editor.document()));
        QCOMPARE(pairsIn(rowsOnScreen(editor)), allPairs);
        while (editor.document().undoStack().canUndo())
            press("Ctrl+Z");
        QVERIFY(editor.model().machines.isEmpty() && editor.model().dimensions.isEmpty());
        while (editor.document().undoStack().canRedo())
            press("Ctrl+Shift+Z");
        QVERIFY(waitForTable(editor.document()) && waitForPaths(editor.document()));
        QCOMPARE(rowsOnScreen(editor), rows);

        chooseInNextFileDialog(folder.filePath("first.pathwise"));
        press("Ctrl+S");
        const Model saved = editor.model();
        press("Ctrl+Q");
        editor.restart();
        chooseInNextFileDialog(folder.filePath("first.pathwise"));
        press("Ctrl+O");
        QVERIFY(waitForTable(editor.document()) && waitForPaths(editor.document()));
        QVERIFY(editor.model() == saved);
        QCOMPARE(rowsOnScreen(editor), rows);

        const QString csv = decodeText(exported(editor, "CSV", folder.filePath("table.csv")));
        const QStringList lines = csv.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), rows.size() + 1);
        for (int row = 0; row < rows.size(); ++row)
            QVERIFY2(lines[row + 1].contains(rows[row].join(',')), qPrintable(csv));

        QVERIFY(clickOn(editor.window(), "Machine"));
        const QJsonDocument json =
            QJsonDocument::fromJson(exported(editor, "JSON", folder.filePath("paths.json")));
        QSet<QString> taken;
        for (const QJsonValue test : json["tests"].toArray()) {
            for (const QJsonValue step : test["steps"].toArray())
                taken.insert(step["transition"].toVariant().toString());
        }
        QCOMPARE(taken.size(), 6);
    }
};

PATHWISE_TEST(EndToEndTest)
#include "end_to_end_test.moc"
