#pragma once

#include "app/editor/document/job_runner.h"
#include "app/editor/importing/findings.h"
#include "model/sheets/sheet_dimensions.h"

#include <QDialog>

class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace pathwise {

class Document;
class FindingsView;

/// Measures a file of existing tests against the document's model, and offers to keep them. For a model
/// without dimensions it first offers to make those from the file. It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document &document, QString path, QWidget *parent);

    /// Asks for the file. Empty when cancelled.
    [[nodiscard]] static QString askPath(const Document &document, QWidget *parent);
    /// Whether a dropped file is taken for tests rather than for a model.
    [[nodiscard]] static bool suits(const QString &path);

signals:
    /// Tests were pinned in the model.
    void kept(bool paths);

private:
    void examine();
    void showFindings(const Findings &findings);
    void showColumns(const QList<SheetColumn> &columns);
    void showFailure(const QString &message);
    void showBody(QWidget *body);
    /// Sets what the main button says and does. Without an action it is hidden.
    void offer(const QString &text, const std::function<void()> &action);

    Document &m_document;
    QString m_path;
    QSpinBox *m_strength;
    QWidget *m_strengthRow;
    QVBoxLayout *m_layout;
    QWidget *m_body;
    FindingsView *m_findings = nullptr; ///< The body, while it shows the current examination.
    QPushButton *m_accept;
    std::function<void()> m_offered;
    JobRunner m_runner;
};

} // namespace pathwise
