#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace pathwise {

class DimensionList;
class Document;

/// The strip under the dimensions. It offers what can be done with the picked values, says how to go on with
/// a field, or reports a paste. Its height never changes, so that no chip moves under the pointer.
class GuideStrip : public QWidget {
    Q_OBJECT

public:
    GuideStrip(Document &document, DimensionList &dimensions);

    void setPrompt(const QString &prompt);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void setReport(const QString &report, const QString &alternative);
    void refresh();

    Document &m_document;
    DimensionList &m_dimensions;
    QString m_prompt;
    QString m_report;
    QLabel *m_label;
    QPushButton *m_forbid;
    QPushButton *m_nest;
    QPushButton *m_turn;
    QToolButton *m_clear;
};

} // namespace pathwise
