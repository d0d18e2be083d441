#include "app/cli/console.h"
#include "engine/export/templates/template_export.h"
#include "model/tr.h"

namespace pathwise::cli {
namespace {

Command templatesCommand()
{
    return {"templates",
            Tr::tr("Copy the built-in templates to a folder, to start from one of them."),
            {"FOLDER"},
            {},
            [](const Arguments &arguments) {
                for (const QString &path : copyBuiltInTemplates(arguments.operand(0)))
                    printResult(path + u'\n');
                return exitDone;
            }};
}

PATHWISE_COMMAND(templatesCommand)

} // namespace
} // namespace pathwise::cli
