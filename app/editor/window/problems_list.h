#pragma once

#include "model/problem.h"

#include <QListWidget>

namespace pathwise {

class Document;

[[nodiscard]] QString iconNameOf(Problem::Severity severity);
[[nodiscard]] QColor colourOf(Problem::Severity severity);

/// Every problem of the document. A click or Enter goes to its subject.
class ProblemsList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsList(Document &document, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;

private:
    void refill();

    Document &m_document;
};

} // namespace pathwise
