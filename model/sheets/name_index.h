#pragma once

#include <QHash>
#include <QString>

namespace pathwise {

/// Finds dimensions, values or events by the names that a file gives them. Each answer is an index that was
/// added, or -1.
class NameIndex {
public:
    /// An index may have several names. A name that several have finds none.
    void add(const QString &name, int index);

    [[nodiscard]] int exactly(const QString &name) const { return m_exact.value(name, -1); }
    /// In any letter case, unless that fits several.
    [[nodiscard]] int inAnyCase(const QString &name) const;
    /// The one whose name spells this number.
    [[nodiscard]] int ofNumber(double number) const { return m_numbers.value(number, -1); }
    /// The first of the three that answers, so that `TRUE` finds `true` and `1.5` finds `1.50`.
    [[nodiscard]] int find(const QString &name) const;

    [[nodiscard]] bool hasNamesThatDifferOnlyInCase() const { return m_caseMatters; }

private:
    QHash<QString, int> m_exact;
    QHash<QString, int> m_folded;
    QHash<double, int> m_numbers;
    bool m_caseMatters = false;
};

/// What is left of a name without its letter case and width, its Unicode composition and spare spaces.
[[nodiscard]] QString comparableName(const QString &name);
/// The same, also without the spaces, hyphens and underscores that part its words.
[[nodiscard]] QString comparableHeading(const QString &heading);

} // namespace pathwise
