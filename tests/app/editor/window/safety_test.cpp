#include "app/editor/window/autosave.h"
#include "model/edits.h"
#include "model/files.h"
#include "model/formats/pathwise_format.h"
#include "tests/app/editor/support/test_editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QMessageBox>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace pathwise;
using namespace pathwise::test;

namespace {

// A test that needs the editor killed runs itself again as the victim, in the folder that this names.
constexpr auto victimVariable = "PATHWISE_TEST_VICTIM";

QByteArray fileOf(const QStringList &dimensions)
{
    return writePathwise(modelOf(dimensions)).bytes;
}

void addUnsavedWork(TestEditor &editor)
{
    editor.document().edit("Add", [](Model &model) { addDimension(model, "Unsaved", {"u1", "u2"}); });
}

QString lastDimension(const Model &model)
{
    return model.dimensions.isEmpty() ? QString() : model.dimensions.last().name;
}

QStringList recoveryCopies()
{
    return QDir(Autosave::folder()).entryList({"*.json"});
}

/// The text of the message box that is up, which is then closed.
QString takeMessage(const TestEditor &editor)
{
    auto *box = visible<QMessageBox>(editor.window());
    if (!box)
        return {};
    QString text = box->text();
    box->accept();
    return text;
}

bool noticeShows(const TestEditor &editor, const QString &key)
{
    return waitUntil([&] { return widgetNamed(editor.window(), key) != nullptr; });
}

rlim_t limitFileSize(rlim_t bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t old = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return old;
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString pathOf(const QString &name) const { return m_folder + '/' + name; }
    [[nodiscard]] static bool isVictim() { return qEnvironmentVariableIsSet(victimVariable); }

    /// Answers whether a signal ended it.
    [[nodiscard]] bool runVictim() const
    {
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, m_folder);
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"safety_test", "-nocrashhandler", QTest::currentTestFunction()});
        return victim.waitForFinished(300'000) && victim.exitStatus() == QProcess::CrashExit;
    }

    void dieWithUnsavedWork() const
    {
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        if (waitUntil([] { return !recoveryCopies().isEmpty(); }))
            std::raise(SIGKILL);
    }

    void expectFailedSave(TestEditor &editor, const QString &message) const
    {
        QVERIFY2(message.contains("not saved") && message.contains(m_file), qPrintable(message));
        QCOMPARE(readFile(m_file), m_original);
        QVERIFY(editor.document().isModified());
        QCOMPARE(QDir(m_folder).entryList(QDir::Files), QStringList{"shop.pathwise"});
    }

    std::optional<QTemporaryDir> m_temporary;
    QString m_folder;
    QString m_file;
    QByteArray m_original;
    QByteArray m_dataHome = qgetenv("XDG_DATA_HOME");

private slots:
    void init()
    {
        m_folder = isVictim() ? qEnvironmentVariable(victimVariable) : m_temporary.emplace().path();
        m_file = pathOf("shop.pathwise");
        m_original = fileOf({"A: a1 a2", "B: b1 b2"});
        qputenv("XDG_DATA_HOME", pathOf("data").toUtf8());
        if (!isVictim())
            writeFile(m_file, m_original);
    }

    void cleanup()
    {
        qputenv("XDG_DATA_HOME", m_dataHome);
        QCOMPARE(forgetExpectedDialogs(), 0);
    }

    void recoversAfterAKill()
    {
        if (isVictim())
            return dieWithUnsavedWork();
        QVERIFY(runVictim());

        TestEditor editor;
        QVERIFY(labelsOf(editor.window()).contains("unsaved changes to “shop”"));
        QVERIFY(clickOn(editor.window(), "Later"));
        editor.restart();
        QVERIFY(clickOn(editor.window(), "Recover"));
        QVERIFY(waitUntil([&] { return editor.document().isModified(); }));
        QCOMPARE(lastDimension(editor.model()), "Unsaved");
        QCOMPARE(readFile(m_file), m_original);

        press("Ctrl+S");
        QVERIFY(readFile(m_file).contains("Unsaved"));
        editor.restart();
        QVERIFY(!widgetNamed(editor.window(), "recovery"));
    }

    void recoveryNeverReplacesANewerFile()
    {
        if (isVictim())
            return dieWithUnsavedWork();
        QVERIFY(runVictim());
        QFile file(m_file);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));

        TestEditor editor;
        QVERIFY(clickOn(editor.window(), "Recover"));
        QVERIFY(waitUntil([&] { return editor.document().isModified(); }));
        chooseInNextFileDialog(pathOf("recovered.pathwise"));
        press("Ctrl+S");
        QCOMPARE(readFile(m_file), m_original);
        QVERIFY(readFile(pathOf("recovered.pathwise")).contains("Unsaved"));
    }

    void theCopyOfARunningEditorIsNotOfferedAndGoesWithASave()
    {
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        QVERIFY(waitUntil([] { return recoveryCopies().size() == 1; }));
        QVERIFY(!Autosave::findOrphan());
        press("Ctrl+S");
        QVERIFY(waitUntil([] { return recoveryCopies().isEmpty(); }));
    }

    void aKillMidwayThroughASaveLeavesTheOldFile()
    {
        if (isVictim()) {
            TestEditor editor;
            editor.open(m_file);
            addUnsavedWork(editor);
            const rlimit noCore{};
            setrlimit(RLIMIT_CORE, &noCore);
            limitFileSize(100); // The system kills a process that writes past it.
            editor.window()->files().save();
            return;
        }
        QVERIFY(runVictim());
        QCOMPARE(readFile(m_file), m_original);
    }

    void aFullDiskLeavesTheOldFileAndSaysSo()
    {
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const rlim_t usual = limitFileSize(100);
        press("Ctrl+S");
        limitFileSize(usual);
        std::signal(SIGXFSZ, handler);
        expectFailedSave(editor, takeMessage(editor));
    }

    void aReadOnlyFileStaysAndTheWindowStaysOpen()
    {
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        QFile::setPermissions(m_folder, QFile::Permissions(0x7555));
        QFile::setPermissions(m_file, QFile::Permissions(0x4444));
        // Nothing is read-only to root, so for the save itself the test is nobody.
        const bool root = getuid() == 0;
        answerNextDialog("Save");
        QVERIFY(!root || setreuid(65534, uid_t(-1)) == 0);
        const bool closed = editor.window()->close();
        QVERIFY(!root || setreuid(0, uid_t(-1)) == 0);
        QVERIFY(!closed);
        expectFailedSave(editor, takeMessage(editor));
    }

    void asksBeforeUnsavedWorkIsLost_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("replaced");
        QTest::addColumn<bool>("saved");
        QTest::newRow("cancel") << "Cancel" << false << false;
        QTest::newRow("discard") << "Discard" << true << false;
        QTest::newRow("save") << "Save" << true << true;
    }
    void asksBeforeUnsavedWorkIsLost()
    {
        QFETCH(QString, answer);
        QFETCH(bool, replaced);
        QFETCH(bool, saved);
        const QList<std::function<bool(TestEditor &)>> ways{[](TestEditor &editor) {
                                                                press("Ctrl+N");
                                                                return editor.model().dimensions.isEmpty();
                                                            },
                                                            [](TestEditor &editor) {
                                                                editor.open(":/examples/stack.pathwise");
                                                                return editor.model().dimensions.isEmpty();
                                                            },
                                                            [](TestEditor &editor) {
                                                                press("Ctrl+Q");
                                                                return !editor.window()->isVisible();
                                                            }};
        TestEditor editor;
        for (const auto &way : ways) {
            writeFile(m_file, m_original);
            editor.document().load({});
            editor.open(m_file);
            addUnsavedWork(editor);
            answerNextDialog(answer);
            QCOMPARE(way(editor), replaced);
            QCOMPARE(readFile(m_file).contains("Unsaved"), saved);
        }
    }

    void aNameStillBeingTypedIsSaved()
    {
        TestEditor editor;
        editor.open(m_file);
        press("Ctrl+2");
        type("nHalfway");
        press("Ctrl+S");
        QVERIFY(readFile(m_file).contains("Halfway"));
    }

    void savingWhileReopeningKeepsWhatWasSaved()
    {
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        answerNextDialog("Save");
        editor.open(m_file);
        QCOMPARE(lastDimension(editor.model()), "Unsaved");
    }

    void noticesEachChangeOnDisk()
    {
        TestEditor editor;
        editor.open(m_file);
        for (const QString name : {"Theirs", "Again"}) {
            // As git does it.
            QFile::remove(m_file);
            writeFile(m_file, fileOf({name + ": t1 t2"}));
            QVERIFY(noticeShows(editor, "Reload"));
            QVERIFY(clickOn(editor.window(), "Reload"));
            QVERIFY(waitUntil([&] { return lastDimension(editor.model()) == name; }));
            QVERIFY(!editor.document().isModified());
        }
        QFile::remove(m_file);
        QVERIFY(noticeShows(editor, "changedOnDisk"));
        QVERIFY(editor.document().isModified());
        press("Ctrl+S");
        QVERIFY(readFile(m_file).contains("Again"));
    }

    void asksBeforeSavingOverAChangeOnDisk()
    {
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        const QByteArray theirs = fileOf({"Theirs: t1 t2"});
        writeFile(m_file, theirs);
        answerNextDialog("Cancel");
        press("Ctrl+S");
        QCOMPARE(readFile(m_file), theirs);
        answerNextDialog("Overwrite");
        press("Ctrl+S");
        QVERIFY(readFile(m_file).contains("Unsaved"));
    }

    void aRefusedFileTouchesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray("{\n \"pathwise\": 999\n}\n") << "bad.pathwise:2:"
                               << "newer Pathwise";
        QTest::newRow("conflict") << QByteArray(
            "{\n \"pathwise\": 1,\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}\n")
                                  << "bad.pathwise:3:1"
                                  << "merge conflict";
        QTest::newRow("cut short") << QByteArray("{\n \"pathwise\": 1,\n \"name\": ") << "bad.pathwise:3:"
                                   << "JSON";
        QTest::newRow("empty") << QByteArray() << "bad.pathwise:1:1"
                               << "empty";
    }
    void aRefusedFileTouchesNothing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        writeFile(pathOf("bad.pathwise"), bytes);
        TestEditor editor;
        editor.open(m_file);
        addUnsavedWork(editor);
        editor.open(pathOf("bad.pathwise"));

        const QString message = takeMessage(editor);
        QVERIFY2(message.contains(place) && message.contains(cause), qPrintable(message));
        QCOMPARE(lastDimension(editor.model()), "Unsaved");
        press("Ctrl+S");
        QVERIFY(readFile(m_file).contains("Unsaved"));
        QCOMPARE(readFile(pathOf("bad.pathwise")), bytes);
    }

    void savingAnImportNeverOverwritesItsSource()
    {
        const QString source = pathOf("shop.pict");
        const QByteArray text = "A: a1, a2\nB: b1, b2\n";
        writeFile(source, text);
        QVERIFY(QFile::link(source, pathOf("link.pict")));
        TestEditor editor;
        editor.open(source);
        addUnsavedWork(editor);

        for (const QString &target : {source, pathOf("link.pict")}) {
            chooseInNextFileDialog(target);
            answerNextDialog("Yes");
            press("Ctrl+S");
            QVERIFY(takeMessage(editor).contains("never overwrites"));
        }
        chooseInNextFileDialog(pathOf("imported"));
        press("Ctrl+S");
        QCOMPARE(readFile(source), text);
        QVERIFY(readFile(pathOf("imported.pathwise")).contains("Unsaved"));
    }
};

PATHWISE_TEST(SafetyTest)
#include "safety_test.moc"
