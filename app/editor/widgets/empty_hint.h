#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace pathwise {

/// What an empty pane says: an icon, a line that says what to do first, and perhaps a button that does it.
class EmptyHint : public QWidget {
    Q_OBJECT

public:
    EmptyHint(const QString &iconName, const QString &title, const QString &detail,
              QWidget *parent = nullptr);

    void setText(const QString &title, const QString &detail);
    void setIconName(const QString &iconName);
    QPushButton *addButton(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_iconName;
    QWidget *m_iconPlace;
    QLabel *m_title;
    QLabel *m_detail;
    QHBoxLayout *m_buttons;
};

} // namespace pathwise
