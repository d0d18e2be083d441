#pragma once

#include "app/editor/document/job_runner.h"
#include "app/editor/tables/pair_plot.h"

namespace pathwise {

/// Two lines under a plot: what the pointed combination is and what holds for it, or else the legend.
class PairCaption : public QWidget {
    Q_OBJECT

public:
    struct Key {
        PairPlot::Mark mark;
        QString text;
    };

    explicit PairCaption(QWidget *parent = nullptr);

    void setLegend(const QList<Key> &keys, const QString &hint);
    void showLegend();
    void describe(const Model &model, const Combination &combination, const QString &verdict);
    /// Says that it is impossible, and why as soon as the solver knows.
    void explain(const Model &model, const Combination &combination);

    [[nodiscard]] QString text() const { return m_subject + '\n' + m_verdict; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void setVerdict(const QString &verdict);

    QList<Key> m_keys;
    QString m_hint;
    QString m_subject;
    QString m_verdict;
    JobRunner m_explainer;
};

} // namespace pathwise
