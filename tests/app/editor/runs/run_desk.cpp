#include "tests/app/editor/runs/run_desk.h"

#include "app/editor/runs/run_panel.h"
#include "app/editor/widgets/summary_line.h"
#include "model/files.h"
#include "model/formats/registry.h"
#include "tests/support/fixtures.h"
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QTest>

namespace pathwise::test {

RunDesk::RunDesk(const Model &model, const QString &python)
{
    writeSystem(python);
    writeModelFile(model, path("model.pathwise"));
    open(path("model.pathwise"));
    QVERIFY(waitUntilIdle(document()));
}

void RunDesk::writeSystem(const QString &python) const
{
    // Python would take a file of the same size and second for the one that it has cached.
    QDir(path("__pycache__")).removeRecursively();
    writeFile(path("system.py"), python.toUtf8());
}

QWidget *RunDesk::panel() const
{
    return window()->findChild<RunPanel *>();
}

void RunDesk::typeSystem(const QString &target)
{
    if (!panel()->isVisible())
        QVERIFY(chooseFromMenu(window(), {"Tests", "Run Panel"}));
    click(widgetNamed(panel(), "System under test"));
    press("Ctrl+A");
    type(target);
}

bool RunDesk::run()
{
    press("Ctrl+R");
    return waitUntilIdle(document());
}

bool RunDesk::clickAndWait(const QString &text)
{
    return clickOn(panel(), text) && waitUntilIdle(document());
}

void RunDesk::pick(const QString &comboName, const QString &entry)
{
    auto *combo = qobject_cast<QComboBox *>(widgetNamed(panel(), comboName));
    QVERIFY(combo);
    combo->setFocus();
    press("Home");
    for (int row = 0; row < combo->findText(entry); ++row)
        press("Down");
    QCOMPARE(combo->currentText(), entry);
}

QString RunDesk::summary() const
{
    const SummaryLine *line = visible<SummaryLine>(panel());
    return line ? line->text() : QString();
}

QString RunDesk::text() const
{
    QCoreApplication::processEvents();
    const QPlainTextEdit *report = visible<QPlainTextEdit>(panel());
    return labelsOf(panel()) + '\n' + (report ? report->toPlainText() : QString());
}

QString stackCode(const QMap<QString, QString> &changes)
{
    QString code = decodeText(readFile(sourcePath("resources/examples/stack.py")));
    for (const auto &[from, to] : changes.asKeyValueRange()) {
        if (!code.contains(from))
            qFatal("The stack has no “%s”", qPrintable(from));
        code.replace(from, to);
    }
    return code;
}

} // namespace pathwise::test
