#include "engine/export/templates/mustache.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QBuffer>

using namespace pathwise;
using namespace pathwise::test;

namespace {

QString renderedText(const QString &text, const Job &job = {})
{
    const QVariantMap data{{"name", "<a>"},
                           {"none", ""},
                           {"list", QVariantList{QVariantMap{{"id", 7}}, QVariantMap{{"id", 0}}}},
                           {"many", QVariantList(1000, true)},
                           {"map", QVariantMap{{"key", "{{name}}"}}}};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    renderMustache({text, Escaping::Html, "t"}, data, buffer, job);
    return QString::fromUtf8(buffer.data());
}

} // namespace

class MustacheTest : public QObject {
    Q_OBJECT

private slots:
    void renders_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        QTest::newRow("escaping") << "{{name}} {{{name}}} {{&name}}"
                                  << "&lt;a&gt; <a> <a>";
        QTest::newRow("a value is no template") << "{{map.key}}"
                                                << "{{name}}";
        QTest::newRow("places") << "{{#list}}{{number}}:{{id}}{{^last}}, {{/last}}{{/list}}"
                                << "1:7, 2:0";
        QTest::newRow("empty text is false") << "{{#none}}a{{/none}}{{^none}}b{{/none}}"
                                             << "b";
        QTest::newRow("lines of a lone tag go") << "a\n\n {{#list}}\n{{none}}\n{{/list}}\n{{! x\ny }}\nb\n"
                                                << "a\n\n\n\nb\n";
        QTest::newRow("a lone tag at the end") << "{{#list}}\n{{id}}\n  {{/list}}"
                                               << "7\n0\n";
        QTest::newRow("other delimiters") << "{{=<% %>=}}{<%map.key%>}"
                                          << "{{{name}}}";
    }

    void renders()
    {
        QFETCH(QString, text);
        QTEST(renderedText(text), "result");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("unclosed") << "é\né {{#list}}"
                                  << "t:2:3: The section “list” is never closed.";
        QTest::newRow("unopened") << "{{/list}}"
                                  << "t:1:1: The section “list” was never opened.";
        QTest::newRow("half a tag") << "a {{name"
                                    << "t:1:3: This tag is not complete.";
        QTest::newRow("a partial reads no file")
            << "{{>../examples/stack}}"
            << "t:1:4: There is no built-in template ../examples/stack.mustache.";
        QTest::newRow("too many tags") << QString("{{#a}}").repeated(2001) << "t: A template may have up to";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(errorOf([&] { renderedText(text); }).left(message.size()), message);
    }

    void nestsAsDeepAsItsTagsAllow()
    {
        QCOMPARE(renderedText(QString("{{#name}}").repeated(999) + "x" + QString("{{/name}}").repeated(999)),
                 "x");
    }

    void stops()
    {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(renderedText("{{#many}}x{{/many}}", {stop.get_token()}), "");
    }
};

PATHWISE_TEST(MustacheTest)

#include "mustache_test.moc"
