#pragma once

#include "app/editor/widgets/pictures.h"
#include "app/editor/widgets/theme.h"

#include <QWidget>

namespace pathwise {

/// The share of combinations covered against the number of tests. Pressing on it chooses a number of tests.
class CoverageCurve : public QWidget {
    Q_OBJECT

public:
    explicit CoverageCurve(QWidget *parent = nullptr);

    void setCurve(const QList<qint64> &curve, qint64 possible);
    void setCount(int count);
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void countChosen(int count);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void paint(QPainter &painter, const QRect &area, const Theme &colours) const;

    QList<qint64> m_curve;
    qint64 m_possible = 0;
    int m_count = 0;
};

} // namespace pathwise
