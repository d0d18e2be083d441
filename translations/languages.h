#pragma once

#include <QList>
#include <QString>

namespace pathwise {

struct Language {
    QString code; ///< Such as "de".
    QString name; ///< In the language itself.
};

[[nodiscard]] QList<Language> languages();

/// Makes Tr::tr() answer in the language with this code, or for an empty code in the system's. English is
/// the fallback. Needs a QCoreApplication. Text that is already on screen stays as it is.
void installLanguage(const QString &code = {});

} // namespace pathwise
