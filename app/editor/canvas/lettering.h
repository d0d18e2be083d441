#pragma once

#include <QFont>
#include <QFontMetricsF>

#include <array>

namespace pathwise {

/// A font for drawings, which scales evenly with the zoom and measures thousands of names a frame.
class Lettering {
public:
    [[nodiscard]] static const Lettering &names();
    [[nodiscard]] static const Lettering &labels();
    /// As Graphviz measures the labels of edges.
    [[nodiscard]] static const Lettering &graphEdges();

    [[nodiscard]] const QFont &font() const { return m_font; }
    [[nodiscard]] double lineHeight() const { return m_font.pixelSize() + 4; }
    /// From the top of a line.
    [[nodiscard]] double baseline() const { return m_font.pixelSize() + 1; }
    [[nodiscard]] double width(const QString &text) const;
    /// On one line, with its end cut off where it would be wider than `room`.
    [[nodiscard]] QString fitted(const QString &text, double room) const;

private:
    Lettering(int pixelSize, QFont::Weight weight);

    QFont m_font;
    QFontMetricsF m_metrics;
    std::array<double, 128> m_advances{};
};

} // namespace pathwise
