#include "app/editor/machine/transition_fields.h"

#include "app/editor/widgets/controls.h"
#include "model/naming.h"
#include "model/tr.h"

#include <QtWidgets>

namespace pathwise {
namespace {

QComboBox *inspectorCombo(QAbstractItemModel *items)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(16);
    box->setModel(items);
    ignoreWheel(box);
    return box;
}

/// Looks like a combo box, and opens a menu in which several entries can be ticked.
class DimensionPicker : public QComboBox {
public:
    explicit DimensionPicker(MachineEditor &editor) : m_editor(editor)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addItem({});
        ignoreWheel(this);
    }

    void refresh()
    {
        const QList<Dimension> &dimensions = m_editor.document().model().dimensions;
        QStringList names;
        for (const DimensionId id : m_editor.soleTransition()->data) {
            if (const Dimension *dimension = findById(dimensions, id))
                names.append(dimension->name);
        }
        setEnabled(!dimensions.isEmpty());
        setItemText(0, dimensions.isEmpty() ? Tr::tr("There are no dimensions yet")
                       : names.isEmpty()    ? Tr::tr("None")
                                            : names.join(", "));
    }

    void showPopup() override
    {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setMinimumWidth(width());
        for (const Dimension &dimension : m_editor.document().model().dimensions) {
            QAction *action = menu->addAction(plainMenuText(dimension.name), this,
                                              [this, id = dimension.id] { toggle(id); });
            action->setCheckable(true);
            action->setChecked(m_editor.soleTransition()->data.contains(dimension.id));
        }
        menu->popup(mapToGlobal(rect().bottomLeft()));
    }

private:
    void toggle(DimensionId id)
    {
        m_editor.editSelectedTransitions(Tr::tr("Edit %1").arg(accessibleName()),
                                         [id](Transition &transition) {
                                             if (!transition.data.removeOne(id))
                                                 transition.data.append(id);
                                         });
    }

    MachineEditor &m_editor;
};

} // namespace

QWidget *endsField(Form &form)
{
    MachineEditor &editor = form.editor();
    auto *names = new QStringListModel(&form);
    form.onRefresh([&editor, names] {
        QStringList now;
        for (const State &state : editor.machine().states)
            now.append(displayName(state));
        if (now != names->stringList())
            names->setStringList(now);
    });
    const auto picker = [&](const QString &caption, StateId Transition::*end) {
        QComboBox *box = inspectorCombo(names);
        QObject::connect(box, &QComboBox::activated, &form, [&editor, end](int index) {
            editor.reconnect(end, editor.machine().states.at(index).id);
        });
        form.onRefresh([&editor, box, end] {
            box->setCurrentIndex(indexOfId(editor.machine().states, editor.soleTransition()->*end));
        });
        return form.labelled(caption, box);
    };
    return rowOf({picker(Tr::tr("From"), &Transition::from), picker(Tr::tr("To"), &Transition::to)});
}

QWidget *dataField(Form &form)
{
    auto *picker = new DimensionPicker(form.editor());
    form.onRefresh([picker] { picker->refresh(); });
    QWidget *row = form.labelled(Tr::tr("Data"), picker);
    row->setToolTip(plainToolTip(
        Tr::tr("The dimensions whose values this step uses. The tests cover their combinations here.")));
    return row;
}

} // namespace pathwise
