#include "app/editor/importing/listing_view.h"

#include "app/editor/widgets/controls.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace pathwise {

namespace {

constexpr int widestListingColumn = 520;

class ListingModel : public QAbstractTableModel {
public:
    ListingModel(Listing listing, QObject *parent)
        : QAbstractTableModel(parent), m_listing(std::move(listing))
    {
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_listing.count;
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_listing.headings.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return m_listing.headings.at(section).simplified();
        return {};
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return cell(index).simplified();
        if (role == Qt::ToolTipRole)
            return plainToolTip(cell(index));
        if (role == Qt::ForegroundRole && index.column() == 1 && m_listing.tone) {
            const QList<QColor> inks{theme().mutedText, theme().success, theme().warning, theme().danger};
            return inks.at(int(m_listing.tone(index.row())));
        }
        return {};
    }

private:
    // Views ask for a row's cells one after another.
    [[nodiscard]] QString cell(const QModelIndex &index) const
    {
        if (std::exchange(m_lastRow, index.row()) != index.row())
            m_lastCells = m_listing.cells(index.row());
        return m_lastCells.at(index.column());
    }

    Listing m_listing;
    mutable int m_lastRow = -1;
    mutable QStringList m_lastCells;
};

QString spreadsheetLine(QStringList cells)
{
    for (QString &cell : cells) {
        if (cell.contains('\t') || cell.contains('\n') || cell.contains('"'))
            cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cells.join('\t') + '\n';
}

} // namespace

QWidget *createListingView(const Listing &listing)
{
    auto *table = new QTableView;
    table->setAccessibleName(listing.title);
    table->setModel(new ListingModel(listing, table));
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setStyleSheet(
        "QTableView::item { border: none; padding: 0 5px; }"
        "QTableView::item:selected { background: palette(highlight); color: palette(text); }");
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(spacing::controlHeight);
    QHeaderView *header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(listing.headings.size() > 20 ? 10 : 200);
    header->setMaximumSectionSize(widestListingColumn);
    table->resizeColumnsToContents();
    header->setMaximumSectionSize(-1);
    header->setStretchLastSection(true);

    QLabel *explanation = plainLabel(listing.explanation, Role::Muted);
    explanation->setWordWrap(true);
    explanation->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    layout->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    layout->addWidget(explanation);
    layout->addWidget(table, 1);
    return view;
}

QString listingText(const Listing &listing)
{
    QString text = spreadsheetLine(listing.headings);
    for (int row = 0; row < listing.count; ++row)
        text += spreadsheetLine(listing.cells(row));
    return text;
}

} // namespace pathwise
