#pragma once

#include "app/editor/document/job_runner.h"

#include <QTimer>

namespace pathwise {

class Canvas;
class Document;
struct Machine;

/// Lays machines out in the background: when asked to, and by itself where states come without positions.
class Arranger : public QObject {
    Q_OBJECT

public:
    explicit Arranger(Canvas &canvas, QObject *parent = nullptr);

    /// The machine on show, as one undo step.
    void arrange();

private:
    void layOut(JobRunner &runner, const Machine &machine, const std::function<void(const Machine &)> &done);
    void placeNewcomers();
    void settle(const Machine &placed);

    Canvas &m_canvas;
    Document &m_document;
    bool m_justImported = false;
    bool m_plainPlaces = false; ///< Graphviz failed or was stopped, and is not asked again for this document.
    QTimer m_soon;
    JobRunner m_asked;
    JobRunner m_unasked;
};

} // namespace pathwise
