#include "model/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QFileInfo>

namespace pathwise::test {

/// Runs the fuzzers' seeds, among which are their findings. One named `refused-*` must give an Error.
class SeedsTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreReadOrRefused_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString &target : fuzzTargets().keys()) {
            const QFileInfoList seeds =
                QDir(sourcePath("tests/fuzz/seeds/" + target)).entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), qPrintable(target));
            for (const QFileInfo &seed : seeds)
                QTest::newRow(qPrintable(target + '/' + seed.fileName())) << target << seed.filePath();
        }
    }

    void seedsAreReadOrRefused()
    {
        QFETCH(QString, target);
        QFETCH(QString, path);
        const QString error = errorOf([&] { fuzzTargets().value(target)(readFile(path)); });
        QVERIFY2(error.isEmpty() != QFileInfo(path).fileName().startsWith("refused-"), qPrintable(error));
    }
};

PATHWISE_TEST(SeedsTest)

} // namespace pathwise::test

#include "seeds_test.moc"
