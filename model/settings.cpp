#include "model/settings.h"

namespace pathwise {

QStringList keywords(Effort)
{
    return {"quick", "normal", "best"};
}

QStringList keywords(Strategy)
{
    return {"transitions", "states", "pairs", "tree", "random", "cyclic", "protocol", "equivalence"};
}

QStringList keywords(WalkBias)
{
    return {"uniform", "weighted", "least-visited"};
}

QStringList keywords(AdapterKind)
{
    return {"none", "python", "java", "command"};
}

} // namespace pathwise
