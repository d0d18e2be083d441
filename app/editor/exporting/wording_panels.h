#pragma once

class QWidget;

// Where the tester words manual tests. Each keystroke is an edit of the document, and can be undone.
namespace pathwise {

class Document;

/// The steps of a table's row, and the rules for its expected results.
[[nodiscard]] QWidget *makeRowWordingPanel(Document &document);

/// What to do for each transition, and what to expect in each state.
[[nodiscard]] QWidget *makePathWordingPanel(Document &document);

} // namespace pathwise
