#include "app/editor/window/disk_watcher.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace pathwise {

namespace {

/// Empty for a file that cannot be read.
QByteArray digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                    : QByteArray();
}

} // namespace

DiskWatcher::DiskWatcher(QObject *parent) : QObject(parent)
{
    // Programs replace a file in several steps, so wait for the last.
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_settle, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    // A file that was removed is no longer watched; its folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settle.start();
    });
}

void DiskWatcher::watch(const QString &path)
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_path = path;
    m_known = m_reported = digestOf(path);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

bool DiskWatcher::wasChanged() const
{
    const QByteArray now = digestOf(m_path);
    return !now.isEmpty() && now != m_known;
}

void DiskWatcher::check()
{
    const QByteArray now = digestOf(m_path);
    if (!now.isEmpty() && m_watcher.files().isEmpty())
        m_watcher.addPath(m_path);
    if (std::exchange(m_reported, now) == now)
        return;
    if (now == m_known)
        emit restored();
    else if (now.isEmpty())
        emit removed();
    else
        emit changed();
}

} // namespace pathwise
