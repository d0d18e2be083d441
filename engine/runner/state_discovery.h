#pragma once

#include "model/model.h"

namespace pathwise::runner {

/// Builds a machine from what a class's boolean queries answer before and after each call.
class StateDiscovery {
public:
    /// A letter for each query: T, F, or ? where it raised.
    using Answers = QString;

    explicit StateDiscovery(QStringList queries) : m_queries(std::move(queries)) {}

    void addStart(const Answers &state, const QString &call);
    void addTransition(const Answers &from, const QString &method, const QString &call, const Answers &to);

    [[nodiscard]] Model machine(const QString &name) const;

private:
    struct Move {
        Answers from;
        QString method;
        QString call;
        Answers to;
    };

    [[nodiscard]] QString nameOf(const Answers &state) const;

    QStringList m_queries;
    QStringList m_states;
    QMap<Answers, QStringList> m_factories;
    QList<Move> m_moves;
};

} // namespace pathwise::runner
