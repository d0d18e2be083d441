#pragma once

#include "app/editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace pathwise {

/// Keeps a copy of unsaved work in the user's data folder, and finds the copies that a killed editor left.
/// A lock file beside each copy tells those from the copies of editors that still run.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Orphan {
        QString path;
        QString title;
        QDateTime time;
        Document::Origin origin;
        QString text; ///< As in a .pathwise file.
    };

    explicit Autosave(Document &document, QObject *parent = nullptr);
    /// Removes the copy: whoever closes the editor has saved, or chosen not to.
    ~Autosave() override;

    [[nodiscard]] static QString folder();
    /// The latest, if there is any.
    [[nodiscard]] static std::optional<Orphan> findOrphan();
    /// Loads it as unsaved work, and takes over its copy. Throws Error.
    void recover(const Orphan &orphan);
    static void discard(const Orphan &orphan);

signals:
    void failed(const QString &message);

private:
    void schedule();
    void write();

    Document &m_document;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    QThreadPool m_disk; ///< One thread, so that writes and removals keep their order.
};

} // namespace pathwise
