#pragma once

#include "model/error.h"
#include "model/model.h"
#include "model/problem.h"

#include <QProcessEnvironment>

namespace pathwise::test {

/// From short text: `modelOf({"A: a1 a2 ~bad", "B: b1 b2"}, {"a1 b1 b2"}, {"A = a2 => B = b1"})`.
/// A without lists values, whose names must be unique in the model. A dimension may end in `when CONDITION`.
[[nodiscard]] Model modelOf(const QStringList &dimensions, const QStringList &withouts = {},
                            const QStringList &rules = {});

/// Adds a machine from lines such as `"a -> b: event [guard] / action"` and variables such as `"n = 0"`.
/// States are made as they are named, and the first is the start.
void addMachineOf(Model &model, const QStringList &transitions, const QStringList &variables = {});
[[nodiscard]] Model machineOf(const QStringList &transitions, const QStringList &variables = {});

/// A path from the project's root, such as "resources/examples/stack.pathwise".
[[nodiscard]] QString sourcePath(const QString &relative);
/// "stack" or "checkout".
[[nodiscard]] Model exampleModel(const QString &name);

[[nodiscard]] QStringList messagesOf(const QList<Problem> &problems);
/// The located message of the Error that `work` throws, or an empty string.
[[nodiscard]] QString errorOf(const std::function<void()> &work);

struct ProgramResult {
    int status = -1;
    QString out;
    QString err;
};

[[nodiscard]] ProgramResult runProgram(const QString &program, const QStringList &arguments,
                                       const QString &folder = {}, const QStringList &environment = {});
/// Runs the built pathwise-cli. `environment` holds NAME=VALUE entries to add.
[[nodiscard]] ProgramResult runCli(const QStringList &arguments, const QString &folder = {},
                                   const QStringList &environment = {});

} // namespace pathwise::test
