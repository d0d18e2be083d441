#pragma once

#include "app/editor/document/document.h"
#include "app/editor/tables/pair_caption.h"
#include "engine/tables/pair_matrix.h"

namespace pathwise {

class EmptyHint;

/// Every pair of values: a click forbids or allows it. It computes only while it is in sight.
class PairGrid : public QWidget {
    Q_OBJECT

public:
    explicit PairGrid(Document &document);

    [[nodiscard]] PairPlot &plot() const { return *m_plot; }
    [[nodiscard]] PairCaption &caption() const { return *m_caption; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    void analyse();
    void show(const Model &model, const PairMatrix &matrix);
    [[nodiscard]] PairPlot::Mark markOf(const PairPlot::Pair &pair) const;
    [[nodiscard]] WithoutPart partOf(Choice choice) const;
    [[nodiscard]] bool clickAllows(const PairPlot::Pair &pair) const;
    void toggle(const PairPlot::Pair &pair);
    void describe();

    Document &m_document;
    Model m_model; ///< The one that m_matrix is of.
    PairMatrix m_matrix;
    bool m_outdated = true;
    PairPlot *m_plot;
    PairCaption *m_caption;
    EmptyHint *m_hint;
    JobRunner m_analyser;
};

} // namespace pathwise
