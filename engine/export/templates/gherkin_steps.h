#pragma once

#include "engine/export/templates/fixture_plan.h"
#include "engine/export/wording.h"

#include <QVariantList>

#include <map>

namespace pathwise {

/// Text on one line, with single spaces, as a Gherkin step must be. The step definitions do the same.
[[nodiscard]] QString oneLine(const QString &text);

/// The wording as a list of text and dimensions' names in turn, for step definitions to match.
[[nodiscard]] QVariantMap gherkinPattern(const Model &model, const Wording &wording);

/// What the When and Then steps of paths say. No two methods of the fixture share a phrase, so that the
/// step definitions can tell from a step which one to call. Phrases are not translated, for the same reason.
class GherkinSteps {
public:
    GherkinSteps(const Model &model, const FixturePlan &plan);

    /// `names` has the test's value for each dimension.
    [[nodiscard]] QString when(TransitionRef transition, const QStringList &names) const;
    [[nodiscard]] QString then(StateRef state, const QStringList &names) const;

    /// Each distinct phrase as a gherkinPattern(), with its `method`.
    [[nodiscard]] const QVariantList &whenPatterns() const { return m_whenPatterns; }
    [[nodiscard]] const QVariantList &thenPatterns() const { return m_thenPatterns; }

private:
    std::map<TransitionRef, Wording> m_when;
    std::map<StateRef, Wording> m_then;
    QVariantList m_whenPatterns;
    QVariantList m_thenPatterns;
};

} // namespace pathwise
