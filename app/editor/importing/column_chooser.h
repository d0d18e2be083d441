#pragma once

#include "model/sheets/sheet_dimensions.h"

#include <QWidget>

class QTreeWidget;

namespace pathwise {

/// Asks which of a sheet's columns are dimensions, for a model that has none yet.
class ColumnChooser : public QWidget {
    Q_OBJECT

public:
    explicit ColumnChooser(QList<SheetColumn> columns, QWidget *parent = nullptr);

    /// The ticked ones.
    [[nodiscard]] QList<SheetColumn> dimensions() const;

signals:
    void changed();

private:
    QList<SheetColumn> m_columns;
    QTreeWidget *m_list;
};

} // namespace pathwise
