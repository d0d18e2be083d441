#pragma once

#include "model/expression/node.h"
#include "model/model.h"

namespace pathwise {

/// Writes guards and actions as JavaScript. Text that already is JavaScript stays as it was typed. So does
/// text that cannot be read, which is named among the losses.
class JavaScriptWriter {
public:
    struct Assignment {
        QString variable;
        QString value;
    };

    /// `globalPrefix` takes the place of `global.`.
    JavaScriptWriter(QString globalPrefix, QStringList &losses)
        : m_globalPrefix(std::move(globalPrefix)), m_losses(losses)
    {
    }

    [[nodiscard]] QString name(const QString &variable) const;
    [[nodiscard]] QString expression(const QString &text);
    /// Nothing when the action cannot be read.
    [[nodiscard]] std::optional<QList<Assignment>> assignments(const QString &action);
    /// The scripts that GraphWalker runs for an action. It runs each on either globals or a machine's own.
    [[nodiscard]] QStringList scripts(const QString &action);

private:
    [[nodiscard]] bool isJavaScript(const QString &text, const Node &root) const;
    [[nodiscard]] QString print(const Node &node, int floor = 0);
    [[nodiscard]] QString printAll(const Node &node, const QString &between, int floor);
    [[nodiscard]] std::pair<QString, int> printWithPower(const Node &node);
    void checkScope(const Node &node, const QString &text);
    void lose(const QString &loss);

    QString m_globalPrefix;
    QStringList &m_losses;
};

/// The actions that give a machine's variables their first values, then its setup. The globals come with the
/// first machine.
[[nodiscard]] QStringList setupActions(const Model &model, int machine);

} // namespace pathwise
