#pragma once

#include "engine/export/wording.h"
#include "engine/runner/protocol.h"
#include "engine/runner/run.h"
#include "model/expression/calls.h"

#include <map>

namespace pathwise::runner {

/// A request, with what is needed to judge its reply.
struct Instruction {
    enum class Role { Create, Call, RefusedCall, Check, Observe, Dispose };

    Role role = Role::Call;
    Request request;
    const Callable *callable = nullptr;
    QStringList expected; ///< What it must return, where that is stated.
    qsizetype step = 0;   ///< How many steps lead up to it, its own included.
};

/// Ties a model's elements to the methods of the system under test. Safe to share between threads.
class Binding {
public:
    Binding(const Model &model, Description description);

    /// Throws an Error that lists whatever these tests need and the system lacks.
    void require(const QList<TestCase> &tests) const;
    [[nodiscard]] bool canPerform(TransitionRef transition) const
    {
        return m_actions.at(transition).missing.isEmpty();
    }
    [[nodiscard]] QStringList skippedChecks(const QList<TestCase> &tests) const;

    [[nodiscard]] const Model &model() const { return m_model; }
    [[nodiscard]] int factoryCount(const TestCase &test) const { return int(factoriesOf(test).calls.size()); }
    /// Empty where the start state lists no factories.
    [[nodiscard]] QString factoryText(const TestCase &test, int factory) const;

    [[nodiscard]] Instruction creation(const TestCase &test, int factory) const;
    [[nodiscard]] QList<Instruction> calls(const Step &step, const Row &data) const;
    [[nodiscard]] Instruction rowCall(const Path &row) const;
    /// The state's own check, where the state is valid, and the class's.
    [[nodiscard]] const QList<Instruction> &checks(StateRef state) const;

private:
    struct BoundCall {
        const Callable *callable = nullptr;
        PlainCall call;
    };
    struct Action {
        QList<BoundCall> calls;
        QString missing;
    };

    [[nodiscard]] Action bindCalls(const QString &text, const QList<Callable> &callables,
                                   const QString &owner) const;
    [[nodiscard]] Action bindTransition(const Transition &transition) const;
    [[nodiscard]] Action bindFactories(const State &state) const;
    [[nodiscard]] Action bindRowMethod() const;
    [[nodiscard]] Action withArguments(const Callable &method, const QList<int> &dimensions) const;
    [[nodiscard]] const Callable *checkOf(const State &state) const;
    [[nodiscard]] const Action &factoriesOf(const TestCase &test) const;
    [[nodiscard]] QStringList namesIn(const Row &row) const;
    [[nodiscard]] QJsonValue argument(const PlainCall::Argument &argument, const Parameter &parameter,
                                      const Row &data, int drawn) const;
    [[nodiscard]] Instruction instruction(Instruction::Role role, const BoundCall &bound, const Row &data,
                                          int drawn) const;

    Model m_model;
    const Description m_description;
    ExpectedResults m_expectedResults;
    QHash<QString, int> m_dimensionByName;
    std::map<TransitionRef, Action> m_actions;
    std::map<StateRef, Action> m_factories;
    std::map<StateRef, QList<Instruction>> m_checks;
    Action m_rowMethod;
};

} // namespace pathwise::runner
