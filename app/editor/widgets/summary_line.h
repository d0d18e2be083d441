#pragma once

#include <QWidget>

namespace pathwise {

/// A result in one line, which wraps: a headline such as "9 tests", then facts.
class SummaryLine : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Warning, Bad }; ///< All but Plain carry an icon as well as a colour.

    struct Fact {
        QString text;
        Tone tone = Tone::Plain;
        QString toolTip; ///< Plain text.
    };

    explicit SummaryLine(QWidget *parent = nullptr);

    void setSummary(const QString &headline, const QList<Fact> &facts = {});
    /// All of it, parted by " · ".
    [[nodiscard]] QString text() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// The headline's place, then each fact's.
    [[nodiscard]] QList<QRect> places(int width) const;

    QString m_headline;
    QList<Fact> m_facts;
};

} // namespace pathwise
