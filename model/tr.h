#pragma once

#include <QCoreApplication>

namespace pathwise {

/// The one translation context, so that a phrase is translated once wherever it appears.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pathwise::Tr)
};

} // namespace pathwise
