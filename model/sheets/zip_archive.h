#pragma once

#include <QBuffer>

namespace pathwise {

inline constexpr qint64 maximumUnpackedSize = qint64(512) << 20;

/// The files of a zip archive that is held in memory.
class ZipArchive {
public:
    /// Throws Error.
    explicit ZipArchive(const QByteArray &bytes);
    ~ZipArchive();
    Q_DISABLE_COPY_MOVE(ZipArchive)

    /// Empty if there is no such file. Throws Error, also once more than maximumUnpackedSize is read in all.
    [[nodiscard]] QByteArray read(const QString &name);

private:
    QBuffer m_buffer;
    void *m_handle = nullptr;
    qint64 m_unpacked = 0;
};

} // namespace pathwise
