#pragma once

#include <QTabBar>

class QHBoxLayout;
class QStackedWidget;

namespace pathwise {

/// A tab bar drawn as one pill of segments.
class SegmentedTabs : public QTabBar {
    Q_OBJECT

public:
    explicit SegmentedTabs(QWidget *parent = nullptr);

    /// A small count after the title. 0 hides it.
    void setCount(int index, qint64 count);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
};

/// A pane with segmented tabs in a bar at its top, and room for tools at the bar's right.
class TabbedPane : public QWidget {
    Q_OBJECT

public:
    explicit TabbedPane(QWidget *parent = nullptr);

    /// `tools` is shown in the bar while this tab is current.
    int addTab(const QString &title, QWidget *content, QWidget *tools = nullptr);
    /// Puts a widget between the bar and the content, whichever tab is current.
    void addHeader(QWidget *header);

    [[nodiscard]] SegmentedTabs *tabs() const { return m_tabs; }
    [[nodiscard]] QWidget *current() const;
    void setCurrent(QWidget *content);

signals:
    void currentChanged(int index);

private:
    SegmentedTabs *m_tabs;
    QHBoxLayout *m_bar;
    QStackedWidget *m_stack;
    QList<QWidget *> m_tools;
};

} // namespace pathwise
