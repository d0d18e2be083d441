#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <functional>

// Reading and writing users' files. Each function throws an Error that names the file and the cause.
namespace pathwise {

inline constexpr qint64 maximumFileSize = qint64(256) << 20;

[[nodiscard]] QByteArray readFile(const QString &path);

/// Either the whole of `bytes` replaces the file, or the old file stays as it was.
void writeFile(const QString &path, const QByteArray &bytes);
void writeFile(const QString &path, const std::function<void(QIODevice &)> &write);

/// UTF-8, or what a byte order mark says, with every line end as `\n`. Other bytes are an Error with a place.
[[nodiscard]] QString decodeText(const QByteArray &bytes);

} // namespace pathwise
