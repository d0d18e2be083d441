#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace pathwise {

/// Notices when another program, such as git, changes or removes a file. Only its content counts.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(QObject *parent = nullptr);

    /// Takes the file as it is now for the known one. An empty path watches nothing.
    void watch(const QString &path);
    /// Whether the file exists, and is not the known one.
    [[nodiscard]] bool wasChanged() const;

signals:
    void changed();
    void removed();
    /// The file is the known one again.
    void restored();

private:
    void check();

    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QString m_path;
    QByteArray m_known;
    QByteArray m_reported;
};

} // namespace pathwise
