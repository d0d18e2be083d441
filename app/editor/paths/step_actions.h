#pragma once

#include "app/editor/paths/spotlight.h"

#include <QAction>
#include <QTimer>

namespace pathwise {

/// The commands for the lit path, shared by the Tests menu and the step bars.
class StepActions : public QObject {
public:
    explicit StepActions(Spotlight &spotlight, QObject *parent = nullptr);

    QAction *walk;
    QAction *first;
    QAction *back;
    QAction *play;
    QAction *forward;
    QAction *last;
    QAction *pin;
    QAction *close;

private:
    void update();

    Spotlight &m_spotlight;
    QTimer m_beat;
};

} // namespace pathwise
