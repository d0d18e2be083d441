#pragma once

#include <QWidget>

namespace pathwise {

/// Takes a file that is dropped anywhere on a window, even on a text field, which would take its name.
/// Meanwhile it covers the window, and says what a drop will do.
class DropTarget : public QWidget {
    Q_OBJECT

public:
    explicit DropTarget(QWidget *window);

signals:
    void dropped(const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_path;
};

} // namespace pathwise
