#include "app/editor/combinations/guide_strip.h"

#include "app/editor/combinations/constraint_edits.h"
#include "app/editor/combinations/dimension_list.h"
#include "app/editor/combinations/menu_items.h"
#include "app/editor/widgets/controls.h"
#include "model/naming.h"
#include "model/tr.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace pathwise {

GuideStrip::GuideStrip(Document &document, DimensionList &dimensions)
    : m_document(document), m_dimensions(dimensions), m_label(plainLabel({}, Role::Muted)),
      m_forbid(new QPushButton), m_nest(new QPushButton(Tr::tr("Nest"))), m_turn(new QPushButton),
      m_clear(toolButton(
          makeAction(this, Tr::tr("Unpick All"), "close", {}, [&dimensions] { dimensions.setPicks({}); })))
{
    setObjectName("strip");
    setStyleSheet("#strip { border-bottom: none; }");
    setAttribute(Qt::WA_StyledBackground);
    m_label->setObjectName("guide");
    m_label->setFont(fontFor(TextStyle::Small));
    m_label->setWordWrap(true);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(
        std::max(spacing::controlHeight + spacing::wide, 2 * m_label->fontMetrics().lineSpacing() + 6));
    setRole(m_forbid, Role::Primary);
    setRole(m_turn, Role::Quiet);
    m_forbid->setObjectName("forbid");
    m_nest->setToolTip(plainToolTip(Tr::tr("Choose a dimension that applies only with the picked values.")));
    m_nest->setMenu(new QMenu(this));
    fillOnOpening(*m_nest->menu(), [&dimensions](QMenu &menu) { dimensions.fillChildMenu(menu); });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::margin, 1, spacing::normal, 1);
    layout->setSpacing(spacing::tight + 2);
    layout->addWidget(m_label, 1);
    for (QWidget *button : std::initializer_list<QWidget *>{m_forbid, m_nest, m_turn, m_clear}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }

    connect(m_forbid, &QPushButton::clicked, &dimensions, &DimensionList::forbidPicks);
    connect(m_turn, &QPushButton::clicked, &dimensions, &DimensionList::turnPaste);
    connect(&dimensions, &DimensionList::picksChanged, this, &GuideStrip::refresh);
    connect(&dimensions, &DimensionList::pasted, this, &GuideStrip::setReport);
    connect(&document, &Document::modelChanged, this, [this] { setReport({}, {}); });
    refresh();
}

void GuideStrip::setPrompt(const QString &prompt)
{
    m_prompt = prompt;
    refresh();
}

void GuideStrip::setReport(const QString &report, const QString &alternative)
{
    m_report = report;
    m_turn->setText(alternative);
    refresh();
}

void GuideStrip::resizeEvent(QResizeEvent *)
{
    refresh();
}

void GuideStrip::refresh()
{
    const Model &model = m_document.model();
    const QList<WithoutPart> parts = partsOf(model, m_dimensions.picks());
    const bool picking = m_prompt.isEmpty() && !parts.isEmpty();
    QString text = m_prompt.isEmpty() ? m_report : m_prompt;
    if (picking && parts.size() > 1)
        text = withoutSentence(model, {.parts = parts});
    else if (picking)
        text = Tr::tr("Now pick what it must not occur with.");
    else if (text.isEmpty() && model.dimensions.isEmpty())
        text = Tr::tr("A dimension is something that a test chooses, and its values are the choices.");
    else if (text.isEmpty())
        text = Tr::tr("Click values to forbid them together. Double-click to rename, right-click for more.");

    m_forbid->setText(parts.size() > 1 ? Tr::tr("Never together") : Tr::tr("Never use"));
    m_forbid->setToolTip(plainToolTip(
        m_forbid->text() + "  (" + QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText) + ')'));
    for (QWidget *button : std::initializer_list<QWidget *>{m_forbid, m_nest, m_clear}) {
        if (!picking && button->hasFocus())
            m_dimensions.setFocus();
        button->setVisible(picking);
    }
    m_turn->setVisible(!picking && m_prompt.isEmpty() && !m_turn->text().isEmpty());
    layout()->activate();
    const QString shown =
        m_label->fontMetrics().elidedText(text.simplified(), Qt::ElideRight, m_label->width() * 17 / 10);
    m_label->setText(shown);
    m_label->setAccessibleName(text);
    m_label->setToolTip(shown == text ? QString() : plainToolTip(text));
}

} // namespace pathwise
