#pragma once

#include "model/error.h"
#include "model/expression/node.h"

#include <optional>
#include <span>

namespace pathwise {

/// What PICT's and ACTS's constraints share: logic over comparisons of sums and products, with the usual
/// precedence. A dialect brings its spellings and its operands. It reads characters rather than tokens,
/// since PICT lets keywords run together.
class ConstraintParser {
public:
    struct Spelling {
        QStringView text; ///< In any letter case. Longer ones must come first.
        Op op;
    };
    struct Syntax {
        QStringView comment; ///< To the end of the line.
        std::span<const Spelling> implications;
        QStringView disjunction;
        QStringView conjunction;
        QStringView negation;
        std::span<const Spelling> relations;
        std::span<const Spelling> products;
    };

    virtual ~ConstraintParser() = default;

protected:
    /// `text` begins at `start` in its file, and must outlive the parser.
    ConstraintParser(const Syntax &syntax, QStringView text, Place start);

    [[nodiscard]] Node expression();
    [[nodiscard]] Node sum();
    [[nodiscard]] virtual Node comparison();
    /// A name or a literal. The parser itself reads parentheses and signs.
    [[nodiscard]] virtual Node operand() = 0;
    /// Whether a line break ends a constraint that could end there.
    [[nodiscard]] virtual bool endsAtLineBreak() const { return false; }

    /// These pass over spaces and comments first.
    [[nodiscard]] QStringView rest();
    [[nodiscard]] Place place();
    [[nodiscard]] bool startsLine();
    bool accept(QStringView text);
    std::optional<Op> acceptOneOf(std::span<const Spelling> spellings);
    void expect(QStringView text);
    [[noreturn]] void failExpecting(const QString &what);

    /// Within one line.
    void advance(qsizetype count) { m_offset += count; }
    /// The text up to `end`, which is passed too. A backslash escapes each of `escapable`.
    [[nodiscard]] QString textUntil(QChar end, QStringView escapable);

private:
    class Deeper;

    [[nodiscard]] Node junction(Op op);
    [[nodiscard]] Node negation();
    [[nodiscard]] Node product();
    [[nodiscard]] Node factor();

    Syntax m_syntax;
    QStringView m_text;
    qsizetype m_offset = 0;
    int m_line;
    qsizetype m_lineStart;
    qsizetype m_firstOnLine = 0;
    Place m_afterLastToken;
    int m_depth = 0;
};

} // namespace pathwise
