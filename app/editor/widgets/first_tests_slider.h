#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace pathwise {

/// Chooses how many of a suite's first tests a coverage view counts: "First 4 of 9 tests".
class FirstTestsSlider : public QWidget {
    Q_OBJECT

public:
    explicit FirstTestsSlider(QWidget *parent = nullptr);

    /// A slider that stood at the end stays at the end.
    void setTotal(int total);
    [[nodiscard]] int count() const;
    void setCount(int count);

signals:
    void countChanged(int count);

private:
    void updateLabel();

    QSlider *m_slider;
    QLabel *m_label;
};

} // namespace pathwise
