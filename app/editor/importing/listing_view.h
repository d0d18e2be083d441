#pragma once

#include "app/editor/importing/findings.h"

namespace pathwise {

/// A listing's explanation above its rows.
[[nodiscard]] QWidget *createListingView(const Listing &listing);

/// The listing with its headings, as a block to paste into a spreadsheet.
[[nodiscard]] QString listingText(const Listing &listing);

} // namespace pathwise
