#include "engine/tables/combination.h"

#include "model/naming.h"

namespace pathwise {

QString combinationText(const Model &model, const Combination &combination)
{
    QStringList parts;
    for (const Choice choice : combination) {
        const Dimension &dimension = model.dimensions[choice.dimension];
        parts << dimension.name + QStringLiteral(" = ") + markedName(dimension.values[choice.value]);
    }
    return parts.join(QStringLiteral(", "));
}

} // namespace pathwise
