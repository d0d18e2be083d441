#pragma once

#include "engine/random.h"
#include "engine/tables/constraints/programs.h"
#include "engine/tables/constructions/field.h"

// Tables from linear algebra. A layer gives each column a vector of `strength` field elements, and has a row
// for each linear form. It covers every set of columns whose vectors are independent, so a few layers cover
// all sets (a covering perfect hash family; Sherwood, Martirosyan and Colbourn). Layers whose vectors all
// begin with 1 share their constant rows.
namespace pathwise::tables {

using Layer = std::vector<Cells>;

/// Bush's orthogonal array: any `strength` of its vectors are independent. The field must be larger than
/// `strength` - 2.
[[nodiscard]] Layer orthogonalLayer(const Field &field, int strength);

/// For strength 2: any two columns differ in some digit of their numbers, in a base up to the field's size
/// + 1.
[[nodiscard]] std::vector<Layer> digitLayers(const Field &field, int base, int layerCount, int width);

/// Searches for layers that cover all sets. Gives nothing when it leaves more than a few within `work`.
[[nodiscard]] std::vector<Layer> searchLayers(const Field &field, int strength, int layerCount, int width,
                                              qint64 work, Random &random);

/// Without repeats.
[[nodiscard]] std::vector<Cells> rowsOfLayers(const Field &field, const std::vector<Layer> &layers);

} // namespace pathwise::tables
