#pragma once

#include "app/editor/widgets/page.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace pathwise {

/// Finds an element by typing part of its name. It deletes itself when it closes.
class FindPopup : public QFrame {
    Q_OBJECT

public:
    FindPopup(QList<Page::Findable> findables, QWidget *window);

signals:
    void chosen(const pathwise::Subject &subject);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search(const QString &text);
    void choose(int row);

    QList<Page::Findable> m_findables;
    QList<int> m_matches;
    QLineEdit *m_field;
    QTreeWidget *m_list;
};

} // namespace pathwise
