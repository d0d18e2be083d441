#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QList>

#include <zlib.h>

namespace pathwise::test {

/// A zip archive of these names and contents, without compression.
[[nodiscard]] inline QByteArray storedZip(const QList<std::pair<QByteArray, QByteArray>> &files)
{
    const auto packed = [](auto... numbers) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        (stream << ... << numbers);
        return bytes;
    };
    QByteArray entries;
    QByteArray directory;
    for (const auto &[name, content] : files) {
        const auto size = quint32(content.size());
        const auto sum = quint32(crc32(0, reinterpret_cast<const Bytef *>(content.constData()), size));
        const QByteArray common = packed(quint16(20), quint64(0), sum, size, size, quint32(name.size()));
        directory += "PK\1\2" + packed(quint16(20)) + common
                     + packed(quint16(0), quint64(0), quint32(entries.size())) + name;
        entries += "PK\3\4" + common + name + content;
    }
    const auto count = quint16(files.size());
    return entries + directory + "PK\5\6"
           + packed(quint32(0), count, count, quint32(directory.size()), quint32(entries.size()), quint16(0));
}

/// A workbook of one sheet from the XML of its parts, of which the last two may be empty.
[[nodiscard]] inline QByteArray workbookOf(const QByteArray &book, const QByteArray &sheet,
                                           const QByteArray &strings = {}, const QByteArray &styles = {})
{
    return storedZip({{"xl/_rels/workbook.xml.rels",
                       "<Relationships><Relationship Id='r1' Type='x/worksheet' Target='sheet.xml'/>"
                       "<Relationship Id='r2' Type='x/sharedStrings' Target='/xl/strings.xml'/>"
                       "<Relationship Id='r3' Type='x/styles' Target='styles.xml'/></Relationships>"},
                      {"xl/workbook.xml", book},
                      {"xl/sheet.xml", sheet},
                      {"xl/strings.xml", strings},
                      {"xl/styles.xml", styles}});
}

} // namespace pathwise::test
