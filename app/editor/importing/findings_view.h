#pragma once

#include "app/editor/importing/findings.h"

namespace pathwise {

class TabbedPane;

/// The summary of some findings, their coverage as bars, and a tab for each of their listings.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    explicit FindingsView(const Findings &findings, QWidget *parent = nullptr);

    /// Takes the same findings with further listings.
    void extend(const Findings &findings);
    [[nodiscard]] const Listing &currentListing() const;

signals:
    void currentListingChanged();

private:
    QList<Listing> m_listings;
    TabbedPane *m_pane;
};

} // namespace pathwise
