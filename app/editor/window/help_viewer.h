#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace pathwise {

/// The manual, from the pages compiled into the program.
class HelpViewer : public QDialog {
    Q_OBJECT

public:
    explicit HelpViewer(QWidget *parent = nullptr);

    /// Such as "editor.md".
    void showPage(const QString &name);

private:
    void search();

    QLineEdit *m_search;
    QListWidget *m_contents;
    QTextBrowser *m_browser;
};

} // namespace pathwise
