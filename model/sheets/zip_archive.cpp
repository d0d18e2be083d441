#include "model/sheets/zip_archive.h"

#include "model/error.h"
#include "model/tr.h"

#include <unzip.h>

namespace pathwise {
namespace {

QBuffer &bufferOf(voidpf stream)
{
    return *static_cast<QBuffer *>(stream);
}

zlib_filefunc64_def functionsReading(QBuffer &buffer)
{
    return {.zopen64_file = [](voidpf opaque, const void *, int) { return opaque; },
            .zread_file = [](voidpf, voidpf stream, void *to, uLong size) -> uLong {
                return std::max<qint64>(0, bufferOf(stream).read(static_cast<char *>(to), qint64(size)));
            },
            .ztell64_file = [](voidpf, voidpf stream) -> ZPOS64_T { return bufferOf(stream).pos(); },
            .zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) -> long {
                QBuffer &device = bufferOf(stream);
                if (origin != ZLIB_FILEFUNC_SEEK_SET)
                    offset += origin == ZLIB_FILEFUNC_SEEK_CUR ? device.pos() : device.size();
                return offset <= ZPOS64_T(device.size()) && device.seek(qint64(offset)) ? 0 : -1;
            },
            .zclose_file = [](voidpf, voidpf) { return 0; },
            .zerror_file = [](voidpf, voidpf) { return 0; },
            .opaque = &buffer};
}

Error damagedArchive()
{
    return Error(Tr::tr("The workbook is damaged."));
}

} // namespace

ZipArchive::ZipArchive(const QByteArray &bytes)
{
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    zlib_filefunc64_def functions = functionsReading(m_buffer);
    m_handle = unzOpen2_64("", &functions);
    if (!m_handle)
        throw damagedArchive();
}

ZipArchive::~ZipArchive()
{
    unzClose(m_handle);
}

QByteArray ZipArchive::read(const QString &name)
{
    constexpr int inAnyCase = 2;
    if (unzLocateFile(m_handle, name.toUtf8().constData(), inAnyCase) != UNZ_OK)
        return {};
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(m_handle, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
        throw damagedArchive();
    if (info.uncompressed_size > ZPOS64_T(maximumUnpackedSize - m_unpacked))
        throw Error(
            Tr::tr("The workbook unpacks to more than the limit of %1 MB.").arg(maximumUnpackedSize >> 20));
    QByteArray bytes(qsizetype(info.uncompressed_size), Qt::Uninitialized);
    m_unpacked += bytes.size();
    if (unzOpenCurrentFile(m_handle) != UNZ_OK
        || unzReadCurrentFile(m_handle, bytes.data(), unsigned(bytes.size())) != bytes.size()
        || unzCloseCurrentFile(m_handle) != UNZ_OK)
        throw damagedArchive();
    return bytes;
}

} // namespace pathwise
