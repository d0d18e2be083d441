#include "app/editor/widgets/controls.h"

#include "app/editor/widgets/icons.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace pathwise {

QLabel *plainLabel(const QString &text, std::optional<Role> role, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (role)
        setRole(label, *role);
    return label;
}

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    const QString wrapping = text.size() < 70 ? "pre" : "pre-wrap";
    return "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&").simplified();
}

QAction *makeAction(QObject *owner, const QString &text, const QString &iconName,
                    const QKeySequence &shortcut, const std::function<void()> &triggered)
{
    auto *action = new QAction(text, owner);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(action->iconText() + "  (" + shortcut.toString(QKeySequence::NativeText) + ')');
    }
    if (triggered)
        QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

QToolButton *toolButton(QAction *action, bool withText)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({withText ? 19 : 16, 16}); // The style leaves no gap before the text.
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->iconText());
    button->setMinimumSize(spacing::controlHeight, spacing::controlHeight);
    if (action->menu())
        button->setPopupMode(QToolButton::InstantPopup);
    if (action->icon().isNull())
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    else if (withText)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget *rowOf(const QList<QWidget *> &widgets, int gap)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    for (QWidget *widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return row;
}

QWidget *captioned(const QString &caption, QWidget *control)
{
    control->setAccessibleName(caption);
    // A combo box's own delegate ignores the style sheet.
    if (auto *combo = qobject_cast<QComboBox *>(control))
        combo->setItemDelegate(new QStyledItemDelegate(combo));
    return rowOf({plainLabel(caption, Role::Muted), control}, spacing::normal - 2);
}

QSplitter *splitterOf(Qt::Orientation orientation, const QString &name, const QList<QWidget *> &panes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget *pane : panes)
        splitter->addWidget(pane);
    return splitter;
}

void showError(QWidget *parent, const QString &title, const QString &detail)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Pathwise");
    box->setTextFormat(Qt::PlainText);
    box->setText(title + "\n\n" + detail);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPixmap sign = icon("error").pixmap(QSize(28, 28), box->devicePixelRatioF());
    QPainter tint(&sign);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(sign.rect(), theme().danger);
    tint.end();
    box->setIconPixmap(sign);
    box->open();
}

} // namespace pathwise
