#include "app/editor/importing/findings_view.h"

#include "app/editor/importing/listing_view.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/segmented_tabs.h"
#include "engine/coverage/table_coverage.h"
#include "model/tr.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace pathwise {

namespace {

constexpr int mostShownRemarks = 3;

QWidget *shareBar(const Findings::Share &share)
{
    constexpr int steps = 1000;
    auto *bar = new QProgressBar;
    bar->setAccessibleName(share.caption);
    bar->setTextVisible(false);
    bar->setMaximum(steps);
    bar->setValue(share.possible == 0 ? steps
                                      : int(double(steps) * double(share.covered) / double(share.possible)));
    QLabel *percent = plainLabel(percentText(share.covered, share.possible));
    percent->setFont(fontFor(TextStyle::Strong));
    QLabel *counts = plainLabel(Tr::tr("%L1 of %L2").arg(share.covered).arg(share.possible), Role::Muted);
    counts->setFont(fontFor(TextStyle::Small));

    auto *block = new QWidget;
    block->setMaximumWidth(260);
    auto *lines = new QVBoxLayout(block);
    lines->setContentsMargins({});
    lines->setSpacing(spacing::tight);
    lines->addWidget(rowOf({plainLabel(share.caption), nullptr, percent}));
    lines->addWidget(bar);
    lines->addWidget(counts);
    return block;
}

QWidget *remarksList(const QStringList &remarks)
{
    auto *list = new QPlainTextEdit(remarks.join('\n'));
    list->setAccessibleName(Tr::tr("Findings"));
    list->setReadOnly(true);
    list->setStyleSheet("QPlainTextEdit { border: none; color: " + theme().mutedText.name()
                        + "; margin: 0 12px; }");
    const int lines = std::min(int(remarks.size()), mostShownRemarks);
    list->setFixedHeight(lines * list->fontMetrics().lineSpacing() + spacing::normal + 1);
    return list;
}

} // namespace

FindingsView::FindingsView(const Findings &findings, QWidget *parent)
    : QWidget(parent), m_pane(new TabbedPane)
{
    auto *summary = new SummaryLine;
    summary->setSummary(findings.headline, findings.facts);
    auto *shares = new QHBoxLayout;
    shares->setContentsMargins(spacing::margin, spacing::tight, spacing::margin, spacing::wide);
    shares->setSpacing(2 * spacing::margin);
    for (const Findings::Share &share : findings.shares)
        shares->addWidget(shareBar(share), 1);
    shares->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(summary);
    layout->addLayout(shares);
    if (!findings.remarks.isEmpty())
        layout->addWidget(remarksList(findings.remarks));
    layout->addWidget(m_pane, 1);
    m_pane->tabs()->setAccessibleName(Tr::tr("Findings"));
    setFocusProxy(m_pane->tabs());
    extend(findings);
    connect(m_pane, &TabbedPane::currentChanged, this, &FindingsView::currentListingChanged);
}

void FindingsView::extend(const Findings &findings)
{
    for (const Listing &listing : findings.listings.mid(m_listings.size())) {
        m_listings.append(listing);
        QAction *copy = makeAction(this, Tr::tr("Copy List"), "copy", {},
                                   [listing] { QApplication::clipboard()->setText(listingText(listing)); });
        const int tab = m_pane->addTab(listing.title, createListingView(listing), toolButton(copy, true));
        m_pane->tabs()->setCount(tab, listing.count);
    }
}

const Listing &FindingsView::currentListing() const
{
    return m_listings.at(m_pane->tabs()->currentIndex());
}

} // namespace pathwise
