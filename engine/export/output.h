#pragma once

#include "model/error.h"
#include "model/tr.h"

#include <QIODevice>

#include <array>
#include <charconv>
#include <string>

namespace pathwise {

/// Gathers small pieces into large writes. Call flush() at the end; a failed write is an Error.
class Output {
public:
    explicit Output(QIODevice &device) : m_device(device) {}

    Output &operator<<(QByteArrayView bytes)
    {
        m_buffer.append(bytes.data(), bytes.size());
        if (m_buffer.size() >= flushSize)
            flush();
        return *this;
    }

    Output &operator<<(qint64 number)
    {
        std::array<char, 20> digits{};
        return *this << QByteArrayView(digits.data(),
                                       std::to_chars(digits.begin(), digits.end(), number).ptr);
    }

    void flush()
    {
        if (m_device.write(m_buffer.data(), std::ssize(m_buffer)) != std::ssize(m_buffer))
            throw Error(Tr::tr("The export cannot be written: %1").arg(m_device.errorString()));
        m_buffer.clear();
    }

private:
    static constexpr size_t flushSize = 1 << 16;

    QIODevice &m_device;
    std::string m_buffer;
};

} // namespace pathwise
