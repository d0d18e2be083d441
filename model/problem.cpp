#include "model/problem.h"

#include <algorithm>

namespace pathwise {

bool hasErrors(const QList<Problem> &problems)
{
    return std::ranges::any_of(
        problems, [](const Problem &problem) { return problem.severity == Problem::Severity::Error; });
}

} // namespace pathwise
