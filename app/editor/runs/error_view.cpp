#include "app/editor/runs/error_view.h"

#include "app/editor/widgets/controls.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace pathwise {

RunErrorView::RunErrorView(const QString &title) : m_cause(readOnlyText(title))
{
    QLabel *heading = plainLabel(title, Role::Danger);
    heading->setFont(fontFor(TextStyle::Strong));
    m_cause->document()->setDocumentMargin(0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::margin, spacing::tight, spacing::margin, spacing::normal);
    layout->addWidget(heading);
    layout->addWidget(m_cause, 1);
}

void RunErrorView::setCause(const QString &cause)
{
    if (m_cause->toPlainText() != cause)
        m_cause->setPlainText(cause);
}

QPlainTextEdit *readOnlyText(const QString &accessibleName)
{
    auto *text = new QPlainTextEdit;
    text->setAccessibleName(accessibleName);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setMinimumHeight(spacing::controlHeight);
    text->setStyleSheet("QPlainTextEdit { border: none; }");
    return text;
}

} // namespace pathwise
