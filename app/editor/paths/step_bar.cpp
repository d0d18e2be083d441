#include "app/editor/paths/step_bar.h"

#include "app/editor/paths/path_text.h"
#include "app/editor/widgets/controls.h"
#include "model/tr.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace pathwise {

StepBar::StepBar(Spotlight &spotlight, const StepActions &actions, QWidget *parent)
    : QWidget(parent), m_spotlight(spotlight), m_title(plainLabel({})), m_place(plainLabel({}, Role::Muted)),
      m_variables(plainLabel({})), m_broken(plainLabel({}, Role::Danger))
{
    m_title->setFont(fontFor(TextStyle::Strong));
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_variables->setAccessibleName(Tr::tr("Variables"));
    QList<QWidget *> buttons;
    for (QAction *action : {actions.first, actions.back, actions.play, actions.forward, actions.last,
                            actions.pin, actions.close})
        buttons.append(toolButton(action));
    m_notForWalks = {buttons[0], buttons[2], buttons[3], buttons[4]};

    auto *head = new QHBoxLayout;
    head->setSpacing(spacing::normal);
    head->addWidget(m_title);
    head->addWidget(m_place, 1);
    head->addWidget(rowOf(buttons, 0));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::margin, spacing::tight + 1, spacing::normal, spacing::tight);
    column->setSpacing(2);
    column->addLayout(head);
    for (QLabel *label : {m_variables, m_broken}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    connect(&spotlight, &Spotlight::moved, this, &StepBar::refresh);
    refresh();
}

QString StepBar::variablesText() const
{
    return m_variables->text().replace(QChar::Nbsp, ' ');
}

void StepBar::refresh()
{
    constexpr int mostValues = 16;
    const Path &path = m_spotlight.path();
    const Spotlight::Kind kind = m_spotlight.kind();
    setVisible(kind != Spotlight::Kind::None);
    m_title->setText(kind == Spotlight::Kind::Test   ? Tr::tr("Test %1").arg(int(path.id))
                     : kind == Spotlight::Kind::Walk ? Tr::tr("Your walk")
                                                     : Tr::tr("Path"));
    m_place->setText(kind == Spotlight::Kind::Walk
                         ? Tr::tr("%Ln step(s)", nullptr, int(path.steps.size()))
                         : Tr::tr("step %L1 of %L2").arg(m_spotlight.position()).arg(path.steps.size()));
    for (QWidget *button : std::as_const(m_notForWalks))
        button->setVisible(kind != Spotlight::Kind::Walk);

    const Walker *walker = m_spotlight.walkerAt(m_spotlight.position());
    QStringList values = walker ? variableTexts(m_spotlight.model(), *walker) : QStringList();
    values += dataTexts(m_spotlight.model(), path.data);
    m_variables->setToolTip(plainToolTip(values.join('\n')));
    if (values.size() > mostValues)
        values = values.first(mostValues) << QStringLiteral("…");
    m_variables->setText(values.replaceInStrings(" ", QChar(QChar::Nbsp)).join(QStringLiteral("  ·  ")));
    m_variables->setVisible(!values.isEmpty());
    const QString broken = walker ? walker->brokenInvariant() : QString();
    m_broken->setText(Tr::tr("The invariant “%1” does not hold here.").arg(broken));
    m_broken->setVisible(!broken.isEmpty());
}

void StepBar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(0, 0, width(), 1, theme().border);
}

} // namespace pathwise
