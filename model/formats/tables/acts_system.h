#pragma once

#include "model/model.h"

namespace pathwise {

/// A model in ACTS's own terms, ready to be written as text or as XML.
struct ActsSystem {
    enum class Type { Integer, Enumeration, Boolean }; ///< In the order of their codes in XML.

    struct Parameter {
        QString name;
        Type type = Type::Enumeration;
        QStringList values;
        QStringList invalidValues;
    };
    struct Relation {
        QStringList parameters;
        int strength = 0;
        bool isDefault = false;
    };
    struct Constraint {
        QString text;
        QStringList parameters;
    };

    QString name;
    QList<Parameter> parameters;
    QList<Relation> relations;
    QList<Constraint> constraints;
    QList<QStringList> tests; ///< With `*` for an open cell.
    QStringList losses;

    [[nodiscard]] QStringList parameterNames() const;
};

/// Throws Error for a model without dimensions.
[[nodiscard]] ActsSystem actsSystemOf(const Model &model);

} // namespace pathwise
