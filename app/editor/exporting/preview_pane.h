#pragma once

#include "app/editor/exporting/preview.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTextBrowser;

namespace pathwise {

class EmptyHint;
class SegmentedTabs;
class StaleVeil;

/// Shows a preview's pages under tabs, or says why there is none.
class PreviewPane : public QWidget {
public:
    /// `tools` stands beside the tabs.
    explicit PreviewPane(QWidget *tools, QWidget *parent = nullptr);

    void showPages(const QList<PreviewPage> &pages);
    void showHint(const QString &iconName, const QString &title, const QString &detail);
    /// Dims what is shown until the next pages or hint.
    void markStale();

private:
    void showCurrentPage();

    QList<PreviewPage> m_pages;
    QString m_shownTitle;
    SegmentedTabs *m_tabs;
    QStackedWidget *m_stack;
    QPlainTextEdit *m_plain;
    QTextBrowser *m_rich;
    EmptyHint *m_hint;
    StaleVeil *m_veil;
    QLabel *m_cutNote;
};

} // namespace pathwise
