#pragma once

#include "model/problem.h"

#include <QPlainTextEdit>

class QCompleter;

namespace pathwise {

/// A field for a rule, guard or action, with highlighting, completion and underlined errors. It grows with
/// its text. Enter ends the editing, Shift+Enter breaks the line and Ctrl+Space offers completions. Undo is
/// left to the document, so commit each textEdited() as a merging edit.
class ExpressionField : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A name that may be written, as it is spelled in the model, and the values to offer after `name =`.
    struct Name {
        QString name;
        QStringList values;
    };

    explicit ExpressionField(QWidget *parent = nullptr);

    [[nodiscard]] QString text() const { return toPlainText(); }
    /// Does not signal, and leaves the cursor alone when the text is the same.
    void setText(const QString &text);
    /// Asked each time that completions are offered.
    void setNames(std::function<QList<Name>()> names);
    /// Underlines their spans, and gives their messages as the tool tip.
    void setProblems(const QList<Problem> &problems);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void textEdited(const QString &text);
    void returnPressed();
    /// On Enter, or when the focus leaves.
    void editingFinished();

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void offerCompletions(bool asked);
    void complete(const QString &completion);
    void underline();

    std::function<QList<Name>()> m_names;
    QList<Problem> m_problems;
    QCompleter *m_completer = nullptr;
    int m_completionStart = 0;
    bool m_setting = false;
};

} // namespace pathwise
