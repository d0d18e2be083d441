#pragma once

#include "model/problem.h"

#include <QWidget>

namespace pathwise {

/// One half of the editor: a model on the left, its tests on the right. The window remembers the sizes of
/// each QSplitter inside it that has an object name.
class Page : public QWidget {
    Q_OBJECT

public:
    enum class Menu { Edit, View, Model, Tests };
    enum class Command { Cut, Copy, Paste, Duplicate, Delete, SelectAll };

    struct Findable {
        QString name;
        QString detail; ///< Such as "State in Checkout".
        Subject subject;
    };

    using QWidget::QWidget;

    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual QString iconName() const = 0;

    /// The page's settings, in one row. Called once; the window puts it in its toolbar and owns it.
    [[nodiscard]] virtual QWidget *createToolbar() = 0;
    /// The page's own actions, which are in that menu, with their shortcuts, while it is the current page. A
    /// null entry is a separator.
    [[nodiscard]] virtual QList<QAction *> menuActions(Menu menu) const = 0;

    /// The Edit menu's commands, for the selection. A text field that has the focus takes them first.
    virtual void perform(Command command) = 0;

    /// What Find offers.
    [[nodiscard]] virtual QList<Findable> findables() const = 0;
    /// Whether the subject is shown on this page. If so the window turns to it, and then calls reveal().
    [[nodiscard]] virtual bool shows(const Subject &subject) const = 0;
    /// Selects the element, scrolls to it and gives it the focus.
    virtual void reveal(const Subject &subject) = 0;
};

} // namespace pathwise
