#pragma once

#include <QTimer>
#include <QWidget>

namespace pathwise {

/// Dims the widget that it covers and labels it "Out of date". It lets clicks through, and waits a moment
/// before it appears, so that a quick result never flickers.
class StaleVeil : public QWidget {
    Q_OBJECT

public:
    explicit StaleVeil(QWidget *covered);

    void setStale(bool stale);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QTimer m_delay;
};

} // namespace pathwise
