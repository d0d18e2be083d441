#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace pathwise {

class Document;
class RunOptionsForm;
struct RunSettings;

/// The controls that say what is under test, which the model stores, and the button for the run's options.
class SystemBar : public QWidget {
    Q_OBJECT

public:
    explicit SystemBar(Document &document);

    [[nodiscard]] RunOptionsForm &optionsForm() const { return *m_options; }
    /// Asks for a file, and takes the system in it.
    void browse();
    /// Takes the code that comes with an example. Says whether that worked.
    bool chooseSample();

signals:
    /// By Enter in the field.
    void confirmed();

private:
    bool choose(const std::function<RunSettings()> &find);
    void storeFields(const QString &mergeKey);
    void showSystem();

    Document &m_document;
    QComboBox *m_kind;
    QLineEdit *m_target;
    RunOptionsForm *m_options;
};

} // namespace pathwise
