#pragma once

#include "model/error.h"

#include <algorithm>

namespace pathwise {

/// Finds places at rising offsets of one text, in one pass over it.
class PlaceFinder {
public:
    explicit PlaceFinder(QStringView text) : m_text(text) {}

    /// Of the last `character` up to an offset.
    Place ofLast(QChar character, qsizetype offset)
    {
        return advanceTo(m_text.lastIndexOf(character, std::min(offset, m_text.size() - 1)));
    }

    /// Of the next occurrence of `part`. Unknown if there is none.
    Place ofNext(QStringView part)
    {
        const qsizetype offset = m_text.indexOf(part, m_searched);
        if (offset < 0)
            return {};
        m_searched = offset + part.size();
        return advanceTo(offset);
    }

private:
    Place advanceTo(qsizetype offset)
    {
        for (; m_offset < offset; ++m_offset)
            m_place = m_text[m_offset] == u'\n' ? Place{m_place.line + 1, 1}
                                                : Place{m_place.line, m_place.column + 1};
        return m_place;
    }

    QStringView m_text;
    qsizetype m_offset = 0;
    qsizetype m_searched = 0;
    Place m_place{1, 1};
};

} // namespace pathwise
