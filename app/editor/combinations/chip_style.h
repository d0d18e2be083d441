#pragma once

#include "app/editor/combinations/chip.h"

#include <QFontMetricsF>
#include <QHash>

#include <array>

class QPainter;

namespace pathwise {

/// Measures, places and paints chips.
class ChipStyle {
public:
    /// The field that stands in for one chip while it is edited.
    struct Field {
        Spot spot;
        QSize size;
    };
    struct State {
        bool hovered = false;
        bool picked = false;
        bool current = false;
    };

    ChipStyle();

    /// Returns the height of the whole list.
    int layOut(QList<ChipLine> &lines, int width, const Field &field);
    void paint(QPainter &painter, const Chip &chip, State state);
    /// Whether none of its text is cut off.
    [[nodiscard]] bool isWhole(const Chip &chip) { return widthOf(chip) <= chip.place.width(); }
    [[nodiscard]] int rowHeight() const { return m_rowHeight; }

private:
    /// Widths without shaping the text, which would take too long for every value of a large model.
    class Ruler {
    public:
        explicit Ruler(const QFont &font);
        [[nodiscard]] int widthOf(const QString &text);
        [[nodiscard]] const QFont &font() const { return m_font; }

    private:
        QFont m_font;
        QFontMetricsF m_metrics;
        std::array<double, 128> m_asciiWidths{};
        QHash<QString, int> m_otherWidths;
    };

    [[nodiscard]] Ruler &rulerOf(const Chip &chip);
    [[nodiscard]] int widthOf(const Chip &chip);
    [[nodiscard]] int paragraphHeight(const Chip &chip, int width);
    [[nodiscard]] int nameColumnOf(const QList<ChipLine> &lines, int width);
    void layOutLine(ChipLine &line, int width, int nameColumn, const Field &field);
    void paintParagraph(QPainter &painter, const Chip &chip, const QColor &ink);

    Ruler m_body;
    Ruler m_strong;
    Ruler m_small;
    Ruler m_code;
    int m_rowHeight;
    QHash<std::pair<QString, int>, int> m_paragraphHeights;
};

} // namespace pathwise
