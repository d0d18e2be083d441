#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace pathwise {

class Document;

/// The foot of the window: the count of problems with the first of them, passing remarks, and what is
/// running.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    StatusStrip(Document &document, QAction *toggleProblems, QAction *stop, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void showProblems();
    void showActivity();
    [[nodiscard]] bool showsFirstProblem() const;

    Document &m_document;
    QAction *m_toggleProblems;
    QAction *m_stop;
    QToolButton *m_problems;
    QWidget *m_messagePlace;
    QLabel *m_activityText;
    QProgressBar *m_progress;
    QWidget *m_activity;
    QString m_remark;
    QTimer m_remarkTime;
    QTimer m_activityDelay;
};

} // namespace pathwise
