#include "app/editor/importing/column_chooser.h"

#include "app/editor/widgets/controls.h"
#include "model/tr.h"

#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pathwise {

ColumnChooser::ColumnChooser(QList<SheetColumn> columns, QWidget *parent)
    : QWidget(parent), m_columns(std::move(columns)), m_list(new QTreeWidget)
{
    constexpr int mostShownValues = 30;
    m_list->setAccessibleName(Tr::tr("Columns"));
    m_list->setHeaderLabels({Tr::tr("Column"), Tr::tr("Values")});
    m_list->setRootIsDecorated(false);
    for (const SheetColumn &column : std::as_const(m_columns)) {
        auto *item =
            new QTreeWidgetItem(m_list, {column.name.simplified(),
                                         column.values.mid(0, mostShownValues).join(", ").simplified()});
        item->setCheckState(0, column.role == SheetColumn::Role::Dimension ? Qt::Checked : Qt::Unchecked);
        item->setForeground(1, theme().mutedText);
    }
    setFocusProxy(m_list);
    m_list->setColumnWidth(0, 240);
    connect(m_list, &QTreeWidget::itemChanged, this, &ColumnChooser::changed);

    QLabel *title = plainLabel(Tr::tr("Which columns are dimensions?"));
    title->setFont(fontFor(TextStyle::Title));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::margin, spacing::wide, spacing::margin, 0);
    layout->addWidget(title);
    layout->addWidget(
        plainLabel(Tr::tr("Tick what a test chooses. Leave out ids, notes and results."), Role::Muted));
    layout->addWidget(m_list, 1);
}

QList<SheetColumn> ColumnChooser::dimensions() const
{
    QList<SheetColumn> chosen;
    for (int index = 0; index < m_columns.size(); ++index) {
        if (m_list->topLevelItem(index)->checkState(0) == Qt::Checked)
            chosen.append({m_columns[index].name, m_columns[index].values, SheetColumn::Role::Dimension});
    }
    return chosen;
}

} // namespace pathwise
