#include "app/editor/document/document.h"
#include "model/edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>

using namespace pathwise;
using namespace pathwise::test;

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anEditThatChangesNothingIsNoStep()
    {
        Document document;
        document.edit("Nothing", [](Model &) {});
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.isModified());
    }

    void typingMergesAndCancelsOut()
    {
        Document document;
        const auto name = [&document](const QString &text) {
            document.edit(
                "Rename", [&text](Model &model) { model.name = text; }, "name");
        };
        name("a");
        name("ab");
        QCOMPARE(document.undoStack().count(), 1);
        name("");
        QCOMPARE(document.undoStack().count(), 0);
        name("a");
        document.endMerge();
        name("ab");
        document.undoStack().undo();
        QCOMPARE(document.model().name, "a");
    }

    void idsAreNotReusedAfterAnUndo()
    {
        Document document;
        QList<DimensionId> ids;
        for (int round = 0; round < 2; ++round) {
            document.edit("Add", [&ids](Model &model) { ids.append(addDimension(model, "A")); });
            document.undoStack().undo();
        }
        QVERIFY(ids[0] != ids[1]);
    }

    void onlyWhatBearsOnAResultRestartsIt()
    {
        Document document;
        Model both = modelOf({"A: a1 a2"});
        addMachineOf(both, {"a -> b: go"});
        document.load(both);
        const QSignalSpy table(&document, &Document::tableInputsChanged);
        const QSignalSpy paths(&document, &Document::pathInputsChanged);

        document.edit("Move", [](Model &model) { model.machines[0].states[0].position = QPointF(9, 9); });
        QCOMPARE((QList{table.size(), paths.size()}), (QList<qsizetype>{0, 0}));
        document.edit("Guard", [](Model &model) { model.machines[0].transitions[0].guard = "A = a1"; });
        QCOMPARE((QList{table.size(), paths.size()}), (QList<qsizetype>{0, 1}));
        document.edit("Add", [](Model &model) { addDimension(model, "B", {"b1"}); });
        QCOMPARE((QList{table.size(), paths.size()}), (QList<qsizetype>{1, 2}));
    }

    void undoRestoresTheStoredTests()
    {
        Document document;
        document.load(modelOf({"A: a1 a2"}));
        const StoredTests<TableTest> first{.tests = {{.id = TestId{1}}}, .nextId = 2};
        document.storeTable(first);
        QVERIFY(!document.isModified());
        document.edit("Add", [](Model &model) { addDimension(model, "B", {"b1"}); });
        document.storeTable({.tests = {{.id = TestId{2}}}, .nextId = 3});
        document.undoStack().undo();
        QVERIFY(document.model().table == first);
    }

    void problemsAreListedOnceWithErrorsFirst()
    {
        ProblemBoard board;
        board.set("a", {{Problem::Severity::Note, "note"}, {Problem::Severity::Error, "twice"}});
        board.set("b", {{Problem::Severity::Warning, "warning"}, {Problem::Severity::Error, "twice"}});
        QCOMPARE(messagesOf(board.all()), (QStringList{"twice", "warning", "note"}));
        board.set("a", {});
        QCOMPARE(messagesOf(board.all()), (QStringList{"twice", "warning"}));
    }
};

PATHWISE_TEST(DocumentTest)
#include "document_test.moc"
