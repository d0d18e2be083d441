#pragma once

#include "engine/export/export.h"

#include <QWidget>

class QLabel;

namespace pathwise {

/// What to know before exporting, or why the export failed. Hidden when there is nothing to say.
class WarningStrip : public QWidget {
    Q_OBJECT

public:
    explicit WarningStrip(QWidget *parent = nullptr);

    /// About cells that look like formulas, it offers the two ways out.
    void showWarnings(const Exported &exported);
    /// It stays, whatever warnings come, until forgetFailure().
    void showFailure(const QString &message);
    void forgetFailure();

signals:
    void workbookChosen();
    void safeChosen();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_text;
    QWidget *m_offers;
    bool m_failed = false;
};

} // namespace pathwise
