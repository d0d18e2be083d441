#include "model/formats/registry.h"
#include "model/formats/tables/acts_format.h"
#include "model/formats/tables/jenny_format.h"
#include "model/formats/tables/pict_format.h"
#include "model/formats/tables/sheet_format.h"
#include "model/tr.h"

namespace pathwise {

QList<ModelFormat> tableFormats()
{
    const auto never = [](const QString &) { return false; };
    const auto readSheetText = [](const QString &text, const ReadOptions &options) {
        return readSheetModel(text.toUtf8(), options);
    };
    // PICT has no mark of its own, so it takes whatever is not markup and says what is wrong with it.
    const auto mayBePict = [](const QString &text) {
        const QStringView start = QStringView(text).trimmed();
        return !start.isEmpty() && !start.startsWith(u'{')
               && !(start.startsWith(u'<') && start.endsWith(u'>'));
    };
    const auto readDefaultPict = [](const QString &text, const ReadOptions &options) {
        return readPict(text, options);
    };
    return {{"acts-xml", Tr::tr("ACTS XML"), {"xml"}, looksLikeActsXml, readActsXml, writeActsXml},
            {"acts", Tr::tr("ACTS text"), {"acts", "txt"}, looksLikeActs, readActs, writeActs},
            {"jenny", Tr::tr("jenny command line"), {"jenny"}, looksLikeJenny, readJenny, nullptr},
            {"sheet", Tr::tr("Sheet of tests"), {"csv", "tsv", "xlsx"}, never, readSheetText, nullptr},
            {"pict",
             Tr::tr("PICT model"),
             {"pict", "txt", "in", "model"},
             mayBePict,
             readDefaultPict,
             writePict}};
}

} // namespace pathwise
