#pragma once

#include "model/expression/node.h"
#include "model/model.h"

#include <functional>

// A model in the terms that PICT and ACTS share: no nesting, and constraints of `and` and `or` over lists
// of values.
namespace pathwise {

struct Condition {
    enum class Kind { All, Any, Among, Comparison };

    Kind kind = Kind::All; ///< All of nothing is true, and any of nothing is false.
    std::vector<Condition> parts;
    int dimension = -1;
    QList<int> values; ///< Ascending.
    QString text;      ///< Of a Comparison, in the format's own words.

    [[nodiscard]] bool isConstant(bool truth) const
    {
        return parts.empty() && kind == (truth ? Kind::All : Kind::Any);
    }
};

struct FlatConstraint {
    Condition premise;
    Condition demand;
};

struct FlatModel {
    QList<Dimension> dimensions; ///< Under names that the format can hold. A nested one ends in a value N/A.
    QList<FlatConstraint> constraints;
    QStringList losses;

    /// Adds "Left out: `what`." if it is `present`.
    void lose(bool present, const QString &what);
    [[nodiscard]] QStringList namesOf(const Group &group) const;
    /// The shorter of an Among's values and the others, and whether it is the others.
    [[nodiscard]] std::pair<QStringList, bool> shortestList(const Condition &among) const;
};

struct Dialect {
    /// The nearest name that the format can hold.
    std::function<QString(const Dimension &)> dimensionName;
    std::function<QString(const QString &)> valueName;
    /// A bound comparison between dimensions, or its opposite. Where this is empty, its cases are listed.
    std::function<QString(const Node &, bool truth, const QList<Dimension> &)> comparison;
};

/// Throws Error for a model without dimensions.
[[nodiscard]] FlatModel flatten(const Model &model, const Dialect &dialect);

/// With `atom` for each Among, and parentheses around each inner junction.
[[nodiscard]] QString conditionText(const Condition &condition, const QString &andWord, const QString &orWord,
                                    const std::function<QString(const Condition &, bool inner)> &atom,
                                    bool inner = false);

/// The comparison that holds exactly when this one has that truth.
[[nodiscard]] Op comparisonFor(Op op, bool truth);

} // namespace pathwise
