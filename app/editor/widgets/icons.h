#pragma once

#include <QIcon>

namespace pathwise {

/// resources/icons/NAME.svg: a 16×16 drawing in `currentColor`, tinted as the theme is when it is painted.
///
/// add align-bottom align-centre align-left align-middle align-right align-top arrange check chevron-down
/// chevron-left chevron-right chevron-up close combinations copy coverage cut delete distribute duplicate
/// edit error export file filter final first fit folder grid group help history image import info last link
/// machine minimap more nest optimise paste path pause pin play redo refresh remove rule save search select
/// settings snap start state step-back step-forward stop table transition tree undo variable walk warning
/// without zoom-in zoom-out
[[nodiscard]] QIcon icon(const QString &name);

/// Paints an icon in a colour of the caller's, centred in `area`, for widgets that paint themselves.
void paintIcon(QPainter &painter, const QString &name, const QRectF &area, const QColor &colour,
               int size = 16);

/// The program's own icon, in full colour.
[[nodiscard]] QIcon applicationIcon();

} // namespace pathwise
