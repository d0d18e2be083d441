#include "translations/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace pathwise {
namespace {

QString systemLanguage()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        for (const Language &language : languages()) {
            if (wanted.section('-', 0, 0) == language.code)
                return language.code;
        }
    }
    return "en";
}

void installCatalogue(const QString &path)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}};
}

void installLanguage(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    // The English catalogue holds the plural forms.
    installCatalogue(":/translations/pathwise_en.qm");
    const QString language = code.isEmpty() ? systemLanguage() : code;
    if (language == "en")
        return;
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
    installCatalogue(":/translations/pathwise_" + language + ".qm");
}

} // namespace pathwise
