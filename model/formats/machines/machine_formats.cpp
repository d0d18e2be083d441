#include "model/formats/machines/graphwalker.h"
#include "model/formats/registry.h"

namespace pathwise {

QList<ModelFormat> machineFormats()
{
    return {
        {"graphwalker", "GraphWalker", {"json"}, looksLikeGraphWalker, readGraphWalker, nullptr},
    };
}

} // namespace pathwise
