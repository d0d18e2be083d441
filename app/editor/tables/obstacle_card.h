#pragma once

#include "model/problem.h"

#include <QFrame>
#include <QTimer>

#include <optional>

class QLabel;
class QPushButton;

namespace pathwise {

/// Floats over the last good table and says what keeps it from following the model. It waits until the
/// typing is over, since most problems are only a rule or a dimension that is half typed.
class ObstacleCard : public QFrame {
    Q_OBJECT

public:
    explicit ObstacleCard(QWidget *covered);

    void setProblem(const std::optional<Problem> &problem);

signals:
    void showRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QLabel *m_message;
    QPushButton *m_show;
    QTimer m_delay;
};

} // namespace pathwise
