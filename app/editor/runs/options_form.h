#pragma once

#include "engine/runner/run.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace pathwise {

class Document;

/// How to run: the checks, the limits and what the adapter needs. These are remembered for each model file
/// on this computer, and are no part of the model.
class RunOptionsForm : public QWidget {
public:
    explicit RunOptionsForm(Document &document);

    /// With the model's system, and without recorded outcomes.
    [[nodiscard]] RunOptions options() const;
    void turnOnRecording();

private:
    /// Each control under the name of its setting.
    [[nodiscard]] QMap<QString, QWidget *> controls() const;
    void restore();
    void remember() const;

    Document &m_document;
    QCheckBox *m_smoke;
    QCheckBox *m_invariants;
    QCheckBox *m_equivalence;
    QCheckBox *m_recorded;
    QDoubleSpinBox *m_timeout;
    QSpinBox *m_jobs;
    QLineEdit *m_classPath;
    QLineEdit *m_generators;
    QVariantMap m_defaults;
    bool m_restoring = false;
};

} // namespace pathwise
