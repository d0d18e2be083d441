#include "model/sheets/sheet.h"
#include "model/sheets/zip_archive.h"
#include "tests/model/sheets/stored_zip.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <xlsxwriter.h>

namespace pathwise::test {
namespace {

constexpr const char *oneSheet = "<workbook><sheet name='Tests' id='r1'/></workbook>";

/// Written by libxlsxwriter, whose files match Excel's own.
Sheet sheetWrittenBy(const std::function<void(lxw_workbook *)> &fill, const QStringList &headings = {})
{
    const QTemporaryDir folder;
    lxw_workbook *book = workbook_new(qPrintable(folder.filePath("tests.xlsx")));
    fill(book);
    workbook_close(book);
    return readSheet(folder.filePath("tests.xlsx"), headings);
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void numbersReadAsTyped_data()
    {
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("whole") << 1e6 << "General"
                               << "1000000";
        QTest::newRow("binary fraction") << 0.1 + 0.2 << "General"
                                         << "0.3";
        QTest::newRow("padded") << 7.0 << "000"
                                << "007";
        QTest::newRow("decimals") << 1.5 << "0.00"
                                  << "1.50";
        QTest::newRow("percent") << 0.07 << "0%"
                                 << "7%";
        QTest::newRow("money") << -1200.5 << "#,##0.00 \"days\";[Red]-#,##0.00"
                               << "-1200.5";
        QTest::newRow("date") << 45351.0 << "dd.mm.yyyy"
                              << "2024-02-29";
        QTest::newRow("time") << 0.5625 << "h:mm AM/PM"
                              << "13:30";
    }

    void numbersReadAsTyped()
    {
        QFETCH(double, number);
        QFETCH(QString, code);
        const Sheet sheet = sheetWrittenBy([&](lxw_workbook *book) {
            lxw_format *format = workbook_add_format(book);
            format_set_num_format(format, qPrintable(code));
            worksheet_write_number(workbook_add_worksheet(book, nullptr), 0, 0, number, format);
        });
        QTEST(sheet.rows.value(0).cell(0), "expected");
    }

    void findsTheSheetAndFillsMergedCells()
    {
        const auto fill = [](lxw_workbook *book) {
            worksheet_write_string(workbook_add_worksheet(book, "Cover"), 0, 0, "Release 4", nullptr);
            lxw_worksheet *hidden = workbook_add_worksheet(book, "Old");
            worksheet_write_string(hidden, 0, 0, "Cup", nullptr);
            worksheet_hide(hidden);
            lxw_worksheet *tests = workbook_add_worksheet(book, "Tests");
            worksheet_write_string(tests, 2, 1, "CUP", nullptr);
            worksheet_merge_range(tests, 3, 1, 4, 1, "<茶>\r", nullptr);
            worksheet_write_boolean(tests, 3, 2, 1, nullptr);
            worksheet_write_formula_num(tests, 4, 2, "=1+1", nullptr, 2);
        };
        const Sheet sheet = sheetWrittenBy(fill, {"Cup"});
        QCOMPARE(sheet.name, "Tests");
        QCOMPARE(sheet.rows,
                 (QList<SheetRow>{{3, {"", "CUP"}}, {4, {"", "<茶>\r", "TRUE"}}, {5, {"", "<茶>\r", "2"}}}));
        QCOMPARE(sheetWrittenBy(fill).name, "Cover");
    }

    void readsInlineAndRichTextWithoutPlaces()
    {
        const QByteArray bytes = workbookOf(
            oneSheet, "<w><row><c t='inlineStr'><is><t>a</t></is></c><c t='s'><v>0</v></c></row></w>",
            "<sst><si><r><rPr><b/></rPr><t>緑</t></r><r><t>茶</t></r><rPh><t>リョク</t></rPh></si></sst>");
        QCOMPARE(sheetFromBytes(bytes).rows, (QList<SheetRow>{{1, {"a", "緑茶"}}}));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("xls") << QByteArray("\xD0\xCF\x11\xE0....") << "old .xls file";
        QTest::newRow("another zip") << storedZip({{"content.xml", "<a/>"}}) << "not an Excel workbook";
        QTest::newRow("cut short") << workbookOf(oneSheet, "<w/>").chopped(40) << "damaged";
        QTest::newRow("altered") << workbookOf(oneSheet, "<w/>").replace("<w/>", "<x/>") << "damaged";
        QTest::newRow("bad XML") << workbookOf(oneSheet, "<w><row>") << "damaged";
        QTest::newRow("too many cells")
            << workbookOf(oneSheet, "<w>" + QByteArray("<row><c r='XFD1'><v>1</v></c></row>").repeated(2000))
            << "limit";
        QByteArray huge = workbookOf(oneSheet, "<w/>");
        constexpr int sizeInDirectory = 24;
        qToLittleEndian(quint32(maximumUnpackedSize + 1),
                        huge.data() + huge.indexOf("PK\1\2") + sizeInDirectory);
        QTest::newRow("unpacks too large") << huge << "limit of 512 MB";
    }

    void refusesWithTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error = errorOf([&] { std::ignore = sheetFromBytes(bytes); });
        QVERIFY2(error.contains(cause), qPrintable(error));
    }
};

PATHWISE_TEST(WorkbookTest)

} // namespace pathwise::test

#include "workbook_test.moc"
