#include "tests/support/test_registry.h"
#include "translations/languages.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <clocale>
#include <map>
#include <memory>

namespace pathwise::test {
namespace {

std::map<QString, std::function<QObject *()>> &testsByFile()
{
    static std::map<QString, std::function<QObject *()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char *file, std::function<QObject *()> create)
{
    return testsByFile().emplace(QFileInfo(file).baseName(), std::move(create)).second;
}

} // namespace pathwise::test

/// `PROGRAM [FILE_STEM [QtTest's arguments]]` runs the tests of one file, or of all.
int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Tests must neither read nor change the settings of the person who runs them.
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("PATHWISE_LANGUAGE", "en");

    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("Pathwise");
    pathwise::installLanguage("en");

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto &[stem, create] : pathwise::test::testsByFile()) {
        if (!wanted.isEmpty() && wanted != stem)
            continue;
        ++ran;
        failed += QTest::qExec(std::unique_ptr<QObject>(create()).get(), arguments);
    }
    if (ran == 0)
        qCritical("There is no test file called %s.", qPrintable(wanted));
    return ran > 0 && failed == 0 ? 0 : 1;
}
