#pragma once

#include "app/editor/canvas/machine_editor.h"
#include "app/editor/paths/graph_tab.h"

class QCheckBox;

namespace pathwise {

class FirstTestsSlider;
class SummaryLine;

/// The machine coloured by how often the first tests pass each state and transition.
class CoverageTab : public GraphTab {
    Q_OBJECT

public:
    explicit CoverageTab(MachineEditor &editor, QWidget *parent = nullptr);

signals:
    void elementChosen(pathwise::ElementId element);

private:
    /// The layout is made for the graph without visits, whose labels are the largest, so that it serves
    /// every suite and every place of the slider.
    struct Frame {
        Graph graph;
        Layout layout;
    };

    void rebuild() override;

    MachineEditor &m_editor;
    SummaryLine *m_summary;
    FirstTestsSlider *m_slider;
    QCheckBox *m_allMachines;
    Frame m_frame;
};

} // namespace pathwise
