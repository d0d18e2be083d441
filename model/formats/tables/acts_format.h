#pragma once

#include "model/formats/imported.h"

// Models of NIST's ACTS, as text and as XML.
namespace pathwise {

[[nodiscard]] bool looksLikeActs(const QString &text);
[[nodiscard]] Imported readActs(const QString &text, const ReadOptions &options = {});
[[nodiscard]] Written writeActs(const Model &model);

[[nodiscard]] bool looksLikeActsXml(const QString &text);
[[nodiscard]] Imported readActsXml(const QString &text, const ReadOptions &options = {});
[[nodiscard]] Written writeActsXml(const Model &model);

} // namespace pathwise
