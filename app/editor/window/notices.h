#pragma once

#include <QHash>
#include <QPointer>
#include <QWidget>

namespace pathwise {

/// Strips under the toolbar that ask for a decision without interrupting.
class Notices : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> chosen; ///< May be null. Any answer closes the notice.
    };

    explicit Notices(QWidget *parent = nullptr);

    /// Replaces the notice with the same key.
    void post(const QString &key, const QString &text, const QList<Answer> &answers);
    void withdraw(const QString &key);

private:
    QHash<QString, QPointer<QWidget>> m_strips;
};

} // namespace pathwise
