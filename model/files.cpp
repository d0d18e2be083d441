#include "model/files.h"

#include "model/error.h"
#include "model/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace pathwise {

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("The file cannot be read: %1.").arg(file.errorString()), {}, path);
    // A pipe has no size to ask for, so the limit is also checked while reading.
    QByteArray bytes;
    while (std::max(file.size(), qint64(bytes.size())) <= maximumFileSize) {
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw Error(Tr::tr("The file cannot be read: %1.").arg(file.errorString()), {}, path);
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw Error(Tr::tr("The file is larger than the limit of %1 MB.").arg(maximumFileSize >> 20), {}, path);
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    writeFile(path, [&](QIODevice &file) { file.write(bytes); });
}

void writeFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    // Renaming a new file over a pipe or a device would destroy it.
    const QFileInfo target(path);
    const bool isStream = target.exists() && !target.isFile();
    QFile stream(path);
    QSaveFile replacement(path);
    QFileDevice &file = isStream ? static_cast<QFileDevice &>(stream) : replacement;
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // In Qt 6.4, commit() does not notice that its own last flush failed.
        if (file.flush() && file.error() == QFile::NoError && (isStream || replacement.commit()))
            return;
    }
    throw Error(
        Tr::tr("The file cannot be written: %1. Any earlier version is unchanged.").arg(file.errorString()),
        {}, path);
}

QString decodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError()) {
        throw Error(Tr::tr("This is not UTF-8 text. Save the file as UTF-8."),
                    placeAt(text, text.indexOf(QChar::ReplacementCharacter)));
    }
    return text;
}

} // namespace pathwise
