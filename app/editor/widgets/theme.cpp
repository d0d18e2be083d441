#include "app/editor/widgets/theme.h"

#include "app/editor/widgets/icons.h"
#include "model/files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QMessageBox>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QWidget>

namespace pathwise {

namespace {

const Theme &darkTheme()
{
    static const Theme colours{.dark = true,
                               .window = 0x17191e,
                               .surface = 0x1f2228,
                               .canvas = 0x1a1c22,
                               .raised = 0x2d313a,
                               .hover = 0x383d49,
                               .border = 0x30343d,
                               .strongBorder = 0x4d5361,
                               .text = 0xe6e8ed,
                               .mutedText = 0xa4abb9,
                               .faintText = 0x7c8494,
                               .accent = 0x8aa0ff,
                               .onAccent = 0x10142a,
                               .success = 0x56c596,
                               .warning = 0xe9b04f,
                               .danger = 0xff8189,
                               .accentSoft = 0x2c3559,
                               .successSoft = 0x1f3a31,
                               .warningSoft = 0x40351f,
                               .dangerSoft = 0x47272c,
                               .keyword = 0xc49cf5,
                               .literal = 0x5cc8cf};
    return colours;
}

bool darkInUse = false;

/// Fusion, with the editor's icons in place of the stock ones, and menus that underline only when Alt is
/// down.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle(QStyleFactory::create("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
            return 0;
        case SH_UnderlineShortcut:
            return QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier);
        case SH_ToolTip_WakeUpDelay:
            return 350;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        const bool layoutRoom = (metric >= PM_LayoutLeftMargin && metric <= PM_LayoutBottomMargin)
                                || metric == PM_LayoutVerticalSpacing;
        if (layoutRoom && qobject_cast<const QMessageBox *>(widget))
            return spacing::margin + spacing::tight;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap kind, const QStyleOption *option, const QWidget *widget) const override
    {
        static const QHash<StandardPixmap, QString> own{
            {SP_ArrowBack, "chevron-left"},        {SP_ArrowForward, "chevron-right"},
            {SP_FileDialogToParent, "chevron-up"}, {SP_FileDialogNewFolder, "add"},
            {SP_FileDialogListView, "grid"},       {SP_FileDialogDetailedView, "table"},
            {SP_LineEditClearButton, "close"},     {SP_MessageBoxWarning, "warning"},
            {SP_MessageBoxQuestion, "help"}};
        return own.contains(kind) ? icon(own[kind]) : QProxyStyle::standardIcon(kind, option, widget);
    }
};

QPalette paletteOf(const Theme &colours)
{
    QPalette palette(colours.text, colours.raised, colours.surface, colours.strongBorder, colours.border,
                     colours.text, colours.onAccent, colours.surface, colours.window);
    palette.setColor(QPalette::AlternateBase, colours.canvas);
    palette.setColor(QPalette::Highlight, colours.accentSoft);
    palette.setColor(QPalette::HighlightedText, colours.text);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::ToolTipText, colours.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    return palette;
}

QString styleSheetOf(const Theme &colours)
{
    const QHash<QString, QString> tokens{
        {"window", colours.window.name()},
        {"surface", colours.surface.name()},
        {"raised", colours.raised.name()},
        {"canvas", colours.canvas.name()},
        {"hover", colours.hover.name()},
        {"border", colours.border.name()},
        {"strongBorder", colours.strongBorder.name()},
        {"text", colours.text.name()},
        {"mutedText", colours.mutedText.name()},
        {"faintText", colours.faintText.name()},
        {"accent", colours.accent.name()},
        {"accentHover", blend(colours.accent, colours.text, 0.18).name()},
        {"accentSoft", colours.accentSoft.name()},
        {"onAccent", colours.onAccent.name()},
        {"danger", colours.danger.name()},
        {"mode", colours.dark ? "dark" : "light"},
    };
    // Between each two $ stands a token's name.
    QStringList pieces = decodeText(readFile(":/editor/style.qss")).split('$');
    for (int index = 1; index < pieces.size(); index += 2)
        pieces[index] = tokens.value(pieces[index]);
    return pieces.join(QString());
}

} // namespace

const Theme &lightTheme()
{
    static const Theme colours{.dark = false,
                               .window = 0xf4f5f8,
                               .surface = 0xffffff,
                               .canvas = 0xfafbfc,
                               .raised = 0xeef0f4,
                               .hover = 0xe3e6ed,
                               .border = 0xe1e4ea,
                               .strongBorder = 0xc2c8d3,
                               .text = 0x1c2230,
                               .mutedText = 0x596275,
                               .faintText = 0x838b9b,
                               .accent = 0x3b5bdb,
                               .onAccent = 0xffffff,
                               .success = 0x177a4f,
                               .warning = 0x9e5f00,
                               .danger = 0xc62f3b,
                               .accentSoft = 0xe2e9ff,
                               .successSoft = 0xdff4e9,
                               .warningSoft = 0xfdf0d5,
                               .dangerSoft = 0xfde6e7,
                               .keyword = 0x7c3fc4,
                               .literal = 0x0b7683};
    return colours;
}

const Theme &theme()
{
    return darkInUse ? darkTheme() : lightTheme();
}

void applyTheme(ThemeChoice choice)
{
    static bool styled = false;
    if (!std::exchange(styled, true))
        QApplication::setStyle(new EditorStyle);

    // An empty palette lets the system's show through again.
    qApp->setStyleSheet({});
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    const bool systemIsDark = system.window().color().lightness() < system.windowText().color().lightness();
    darkInUse = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont fontFor(TextStyle style)
{
    QFont font = QApplication::font();
    const double points = font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF();
    switch (style) {
    case TextStyle::Body:
        break;
    case TextStyle::Strong:
        font.setWeight(QFont::DemiBold);
        break;
    case TextStyle::Small:
        font.setPointSizeF(points * 0.88);
        break;
    case TextStyle::Title:
        font.setPointSizeF(points * 1.35);
        font.setWeight(QFont::DemiBold);
        break;
    case TextStyle::Code:
        font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(points);
        break;
    }
    return font;
}

void setRole(QWidget *widget, Role role)
{
    static const QStringList names{"pane", "bar", "muted", "heading", "danger", "primary", "quiet"};
    widget->setProperty("role", names[int(role)]);
    if (role == Role::Pane || role == Role::Bar)
        widget->setAttribute(Qt::WA_StyledBackground);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace pathwise
