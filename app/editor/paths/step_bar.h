#pragma once

#include "app/editor/paths/step_actions.h"

#include <QWidget>

class QLabel;

namespace pathwise {

/// The lit path's name and step buttons, above the values of its variables at the current step.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Spotlight &spotlight, const StepActions &actions, QWidget *parent = nullptr);

    [[nodiscard]] QString variablesText() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    Spotlight &m_spotlight;
    QLabel *m_title;
    QLabel *m_place;
    QLabel *m_variables;
    QLabel *m_broken;
    QList<QWidget *> m_notForWalks;
};

} // namespace pathwise
