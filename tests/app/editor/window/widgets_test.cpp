#include "app/editor/widgets/expression_field.h"
#include "app/editor/widgets/pictures.h"
#include "app/editor/widgets/theme.h"
#include "model/files.h"
#include "tests/app/editor/support/events.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QPainter>
#include <QTemporaryDir>

using namespace pathwise;
using namespace pathwise::test;

namespace {

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor &ink, const QColor &ground)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void textCanBeReadInBothThemes()
    {
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light}) {
            applyTheme(choice);
            const Theme &colours = theme();
            QList<std::pair<QColor, QColor>> pairs{{colours.onAccent, colours.accent},
                                                   {colours.accent, colours.accentSoft},
                                                   {colours.success, colours.successSoft},
                                                   {colours.warning, colours.warningSoft},
                                                   {colours.danger, colours.dangerSoft}};
            for (const QColor &ink : {colours.text, colours.mutedText, colours.accent, colours.success,
                                      colours.warning, colours.danger, colours.keyword, colours.literal})
                pairs += {{ink, colours.surface}, {ink, colours.window}};
            for (const auto &[ink, ground] : pairs)
                QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void completesNamesAndValuesAsTheyMustBeSpelled()
    {
        ExpressionField field;
        field.setNames([] { return QList<ExpressionField::Name>{{"Return date", {"Soon", "Next year"}}}; });
        showAndActivate(field, {400, 40});
        type("ret\n = ne\n");
        QCOMPARE(field.text(), "[Return date] = \"Next year\"");
    }

    void writesAPictureInEachFormat()
    {
        const QTemporaryDir folder;
        const Picture picture{{40, 20}, [](QPainter &painter) { painter.fillRect(0, 0, 20, 20, Qt::red); }};
        for (const QString name : {"a.svg", "a.PNG", "a.pdf"})
            writePicture(picture, folder.filePath(name));
        QVERIFY(readFile(folder.filePath("a.svg")).contains("#ff0000"));
        QVERIFY(readFile(folder.filePath("a.pdf")).startsWith("%PDF"));
        const QImage image(folder.filePath("a.PNG"));
        QCOMPARE(image.pixelColor(image.width() / 4, 5), QColor(Qt::red));
        QCOMPARE(image.pixelColor(image.width() - 2, 5), QColor(Qt::white));
        QVERIFY(
            errorOf([&] { writePicture(picture, folder.filePath("a.gif")); }).contains(".svg, .png or .pdf"));
    }
};

PATHWISE_TEST(WidgetsTest)
#include "widgets_test.moc"
