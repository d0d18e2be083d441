#pragma once

#include <QColor>
#include <QFont>

class QWidget;

// The editor's one visual language. Painted widgets read theme() each time they paint; one that caches
// colours refreshes them on QEvent::PaletteChange.
namespace pathwise {

struct Theme {
    bool dark = false;

    QColor window;  ///< Bars, and the ground around panes.
    QColor surface; ///< Panes, tables, fields and states.
    QColor canvas;  ///< The ground of drawings.
    QColor raised;  ///< Chips and buttons on a surface.
    QColor hover;
    QColor border; ///< Hairlines.
    QColor strongBorder;

    QColor text;
    QColor mutedText;
    QColor faintText; ///< Placeholders, and what does not apply.

    QColor accent; ///< Selection, focus and the covered.
    QColor onAccent;
    QColor success;
    QColor warning;
    QColor danger;
    /// Grounds on which the colour of the same name, and `text`, can be read.
    QColor accentSoft;
    QColor successSoft;
    QColor warningSoft;
    QColor dangerSoft;

    QColor keyword; ///< In expressions.
    QColor literal;
};

[[nodiscard]] const Theme &theme();
/// For exported pictures, which are light whatever the screen is.
[[nodiscard]] const Theme &lightTheme();

enum class ThemeChoice { System, Light, Dark };
/// Sets the application's style, palette and style sheet.
void applyTheme(ThemeChoice choice);

/// `from` at 0, `to` at 1.
[[nodiscard]] QColor blend(const QColor &from, const QColor &to, double share);

namespace spacing {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 12;
inline constexpr int margin = 16; ///< Inside a pane.
inline constexpr int radius = 6;
inline constexpr int controlHeight = 28;
} // namespace spacing

enum class TextStyle { Body, Strong, Small, Title, Code };
[[nodiscard]] QFont fontFor(TextStyle style);

/// How the style sheet dresses a stock widget.
enum class Role {
    Pane,    ///< A plain QWidget or QFrame with the surface as its ground.
    Bar,     ///< The same, with a hairline below: the strip of tabs and tools at the top of a pane.
    Muted,   ///< A label of lesser weight, such as a field's.
    Heading, ///< A label that heads a section.
    Danger,  ///< A label that reports an error.
    Primary, ///< The one button that matters most.
    Quiet    ///< A button or line edit without a frame until it is hovered.
};
void setRole(QWidget *widget, Role role);

} // namespace pathwise
