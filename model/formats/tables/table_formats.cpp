#include "model/formats/registry.h"
#include "model/formats/tables/acts_format.h"
#include "model/formats/tables/jenny_format.h"
#include "model/formats/tables/pict_format.h"
#include "model/tr.h"

namespace pathwise {

QList<ModelFormat> tableFormats()
{
    // PICT has no mark of its own, so it takes whatever is left and says what is wrong with it.
    const auto anything = [](const QString &) { return true; };
    const auto readDefaultPict = [](const QString &text, const ReadOptions &options) {
        return readPict(text, options);
    };
    return {
        {"acts-xml", Tr::tr("ACTS XML"), {"xml"}, looksLikeActsXml, readActsXml, nullptr},
        {"acts", Tr::tr("ACTS text"), {"acts", "txt"}, looksLikeActs, readActs, nullptr},
        {"jenny", Tr::tr("jenny command line"), {"jenny"}, looksLikeJenny, readJenny, nullptr},
        {"pict", Tr::tr("PICT model"), {"pict", "txt", "in", "model"}, anything, readDefaultPict, nullptr}};
}

} // namespace pathwise
