#pragma once

#include "app/editor/document/document.h"
#include "app/editor/document/job_runner.h"
#include "app/editor/paths/graph_view.h"

class QVBoxLayout;

namespace pathwise {

class EmptyHint;
class StaleVeil;

/// A tab around a Graphviz picture, which is made in the background and only while the tab is on show.
class GraphTab : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] GraphView &view() const { return *m_view; }
    [[nodiscard]] bool hasPicture() const { return !m_view->isHidden(); }
    /// Has Graphviz write the picture in the background, in the format of the path's extension.
    void exportPicture(const QString &path);

signals:
    void pictureChanged();

protected:
    GraphTab(Document &document, const QString &name, const QString &iconName, QWidget *parent);

    [[nodiscard]] Document &document() const { return m_document; }
    [[nodiscard]] QVBoxLayout &column() const { return *m_column; }
    /// The picture no longer matches. rebuild() is called now, or when the tab is next shown.
    void invalidate();
    virtual void rebuild() = 0;
    /// Dims the picture until the next one.
    void markStale();
    /// The work ends in a delivery that calls showGraph(), unless it is stopped or fails.
    void startWork(JobRunner::Work work);
    void showGraph(const Graph &graph, const Layout &layout);
    void showHint(const QString &title, const QString &detail = {});
    /// Above and below the picture, and hidden with it.
    void addCompanion(QWidget *widget, bool above);

    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void setPictureVisible(bool visible);

    Document &m_document;
    QVBoxLayout *m_column;
    GraphView *m_view;
    EmptyHint *m_hint;
    QWidget *m_retry;
    StaleVeil *m_veil;
    QList<QWidget *> m_companions;
    bool m_outdated = true;
    bool m_awaited = false;
    JobRunner m_runner;
    JobRunner m_exporter;
};

} // namespace pathwise
