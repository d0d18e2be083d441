#include "app/editor/paths/step_actions.h"

#include "app/editor/paths/path_engine.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/icons.h"
#include "model/tr.h"

namespace pathwise {

StepActions::StepActions(Spotlight &spotlight, QObject *parent) : QObject(parent), m_spotlight(spotlight)
{
    const auto stepBy = [this](int steps) { m_spotlight.stepTo(m_spotlight.position() + steps); };
    const auto walking = [this] { return m_spotlight.kind() == Spotlight::Kind::Walk; };
    walk = makeAction(this, Tr::tr("Walk by Hand"), "walk", Qt::CTRL | Qt::Key_K,
                      [this, walking] { walking() ? m_spotlight.clear() : m_spotlight.beginWalk(); });
    walk->setCheckable(true);
    walk->setIconText(Tr::tr("Walk"));
    first = makeAction(this, Tr::tr("Go to Start"), "first", Qt::SHIFT | Qt::Key_F3,
                       [this] { m_spotlight.stepTo(0); });
    back = makeAction(this, Tr::tr("Step Back"), "step-back", Qt::Key_F3,
                      [this, walking, stepBy] { walking() ? m_spotlight.takeBack() : stepBy(-1); });
    forward = makeAction(this, Tr::tr("Step Forward"), "step-forward", Qt::Key_F4, [stepBy] { stepBy(1); });
    last = makeAction(this, Tr::tr("Go to End"), "last", Qt::SHIFT | Qt::Key_F4,
                      [this] { m_spotlight.stepTo(std::numeric_limits<int>::max()); });
    play = makeAction(this, Tr::tr("Play Steps"), "play", Qt::Key_F9, [this] {
        if (m_beat.isActive()) {
            m_beat.stop();
        } else {
            m_spotlight.stepTo(forward->isEnabled() ? m_spotlight.position() + 1 : 0);
            m_beat.start();
        }
        update();
    });
    pin = makeAction(this, Tr::tr("Pin Test"), "pin", Qt::CTRL | Qt::Key_P,
                     [this] { m_spotlight.togglePin(); });
    pin->setCheckable(true);
    close = makeAction(this, Tr::tr("Hide Path"), "close", {}, [this] { m_spotlight.clear(); });

    m_beat.setInterval(800);
    connect(&m_beat, &QTimer::timeout, this, [stepBy] { stepBy(1); });
    connect(&spotlight, &Spotlight::pathChanged, &m_beat, &QTimer::stop);
    connect(&spotlight, &Spotlight::moved, this, &StepActions::update);
    connect(&spotlight.document(), &Document::modelChanged, this, &StepActions::update);
    update();
}

void StepActions::update()
{
    const Path &path = m_spotlight.path();
    const bool walking = m_spotlight.kind() == Spotlight::Kind::Walk;
    const bool ahead = m_spotlight.position() < path.steps.size();
    if (!ahead)
        m_beat.stop();
    walk->setEnabled(walking || hasStates(m_spotlight.document().model()));
    walk->setChecked(walking);
    first->setEnabled(m_spotlight.position() > 0);
    back->setEnabled(walking || m_spotlight.position() > 0);
    forward->setEnabled(ahead);
    last->setEnabled(ahead);
    play->setEnabled(!path.steps.isEmpty());
    play->setIcon(icon(m_beat.isActive() ? "pause" : "play"));
    pin->setEnabled(!path.steps.isEmpty());
    pin->setChecked(path.pinned);
    close->setEnabled(m_spotlight.kind() != Spotlight::Kind::None);
}

} // namespace pathwise
