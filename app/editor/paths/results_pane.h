#pragma once

#include "app/editor/canvas/machine_editor.h"
#include "app/editor/paths/path_engine.h"
#include "app/editor/paths/step_actions.h"
#include "app/editor/widgets/segmented_tabs.h"

namespace pathwise {

class GraphTab;
class PathsTab;

/// The right half of the Machine page: Paths, Coverage and Tree.
class ResultsPane : public TabbedPane {
    Q_OBJECT

public:
    ResultsPane(MachineEditor &editor, PathEngine &engine, Spotlight &spotlight, const StepActions &steps);

    [[nodiscard]] PathsTab &paths() const { return *m_paths; }
    /// One for each tab, which shows it and gives it the focus.
    [[nodiscard]] const QList<QAction *> &tabActions() const { return m_tabActions; }
    [[nodiscard]] QAction *optimiseAction() const { return m_optimise; }
    [[nodiscard]] QAction *pictureAction() const { return m_picture; }
    /// Checked while the pane is to have most of the page.
    [[nodiscard]] QAction *enlargeAction() const { return m_enlarge; }

signals:
    void elementChosen(pathwise::ElementId element);

private:
    [[nodiscard]] GraphTab *currentGraph() const;
    void exportPicture();
    void updateActions();

    Document &m_document;
    PathsTab *m_paths;
    QList<QAction *> m_tabActions;
    QAction *m_optimise;
    QAction *m_picture;
    QAction *m_enlarge;
};

} // namespace pathwise
