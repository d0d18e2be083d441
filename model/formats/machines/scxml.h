#pragma once

#include "model/formats/imported.h"

// W3C State Chart XML. What its ids and events cannot spell is in attributes of our own namespace.
namespace pathwise {

inline const QString scxmlNamespace = QStringLiteral("http://www.w3.org/2005/07/scxml");
inline const QString scxmlExtensions = QStringLiteral("urn:pathwise:scxml");

[[nodiscard]] bool looksLikeScxml(const QString &text);
[[nodiscard]] Imported readScxml(const QString &text, const ReadOptions &options = {});
[[nodiscard]] Written writeScxml(const Model &model);

} // namespace pathwise
