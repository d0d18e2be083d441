#pragma once

#include <QTextBrowser>

namespace pathwise {

/// Shows a Markdown page in the editor's dress, with links to its headings and pictures that fit.
class ManualBrowser : public QTextBrowser {
public:
    explicit ManualBrowser(QWidget *parent = nullptr);

    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void dress();
};

} // namespace pathwise
