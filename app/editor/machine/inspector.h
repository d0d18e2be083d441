#pragma once

#include "app/editor/canvas/canvas.h"

#include <QScrollArea>

namespace pathwise {

class Form;
class MachineActions;

/// The properties of what is selected on the canvas, or of the machine when nothing is.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Canvas &canvas, const MachineActions &actions, QWidget *parent = nullptr);

    /// Shows the inspector if it is hidden.
    void focusField(Subject::Field field);
    void refresh();

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] Subject subject() const;
    [[nodiscard]] Form *formFor(Subject::Kind kind);
    void showForm(Form *form);

    Canvas &m_canvas;
    MachineEditor &m_editor;
    const MachineActions &m_actions;
    QHash<Subject::Kind, Form *> m_forms; ///< Each is made when it is first needed.
    Form *m_current = nullptr;
    QWidget *m_hint; ///< In place of the form of a machine that does not exist yet.
};

} // namespace pathwise
