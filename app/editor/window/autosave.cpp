#include "app/editor/window/autosave.h"

#include "model/files.h"
#include "model/formats/pathwise_format.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace pathwise {

namespace {

constexpr int autosaveDelay = 1000;

QString lockPathOf(const QString &copy)
{
    return copy + ".lock";
}

} // namespace

Autosave::Autosave(Document &document, QObject *parent)
    : QObject(parent), m_document(document),
      m_path(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      m_lock(lockPathOf(m_path))
{
    m_disk.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(autosaveDelay);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::modelChanged, this, &Autosave::schedule);
    connect(&document, &Document::testsStored, this, &Autosave::schedule);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (m_document.isModified())
            schedule();
        else
            m_disk.start([path = m_path] { QFile::remove(path); });
    });
    schedule();
}

Autosave::~Autosave()
{
    m_disk.waitForDone();
    QFile::remove(m_path);
}

QString Autosave::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pathwise/recovery";
}

// The timer is not restarted, so that steady typing cannot put the copy off for ever.
void Autosave::schedule()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    if (!m_document.isModified())
        return;
    m_disk.start(
        [this, model = m_document.model(), origin = m_document.origin(), title = m_document.title()] {
            const QJsonObject copy{{"title", title},
                                   {"file", origin.file},
                                   {"source", origin.source},
                                   {"model", QString::fromUtf8(writePathwise(model).bytes)}};
            try {
                QDir().mkpath(folder());
                if (!m_lock.isLocked())
                    m_lock.tryLock();
                writeFile(m_path, QJsonDocument(copy).toJson());
            } catch (const Error &error) {
                QMetaObject::invokeMethod(this, [this, message = error.located()] { emit failed(message); });
            }
        });
}

std::optional<Autosave::Orphan> Autosave::findOrphan()
{
    for (const QFileInfo &info : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockPathOf(info.filePath()));
        lock.setStaleLockTime(0); // Stale only when its process is gone.
        QFile file(info.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject copy = QJsonDocument::fromJson(file.readAll()).object();
        return Orphan{info.filePath(),
                      copy["title"].toString(),
                      info.lastModified(),
                      {copy["file"].toString(), copy["source"].toString()},
                      copy["model"].toString()};
    }
    return std::nullopt;
}

void Autosave::recover(const Orphan &orphan)
{
    // A file that was written after the copy holds work that the copy lacks, so Save must not replace it.
    const bool overtaken = QFileInfo(orphan.origin.file).lastModified() > orphan.time;
    m_document.load(readPathwise(orphan.text).model,
                    overtaken ? Document::Origin{.source = orphan.origin.file} : orphan.origin);
    m_document.markModified();
    write();
    m_disk.waitForDone();
    if (QFile::exists(m_path))
        discard(orphan);
}

void Autosave::discard(const Orphan &orphan)
{
    QFile::remove(orphan.path);
}

} // namespace pathwise
