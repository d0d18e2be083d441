#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace pathwise {

/// Why the system under test could not be used. The cause may run to many lines, as a compiler's does.
class RunErrorView : public QWidget {
public:
    explicit RunErrorView(const QString &title);

    void setCause(const QString &cause);

private:
    QPlainTextEdit *m_cause;
};

/// Plain text that can be selected and scrolled, without a frame.
[[nodiscard]] QPlainTextEdit *readOnlyText(const QString &accessibleName);

} // namespace pathwise
