#include "model/formats/tables/constraint_parser.h"

#include "model/expression/parser.h"
#include "model/formats/tables/nodes.h"
#include "model/tr.h"

#include <algorithm>
#include <array>

namespace pathwise {

/// Counts the levels of the tree that one function adds, so that no input can exhaust the stack.
class ConstraintParser::Deeper {
public:
    explicit Deeper(ConstraintParser &parser) : m_parser(parser), m_before(parser.m_depth) {}
    ~Deeper() { m_parser.m_depth = m_before; }
    Q_DISABLE_COPY_MOVE(Deeper)

    void descend()
    {
        if (++m_parser.m_depth > maximumExpressionDepth)
            throw Error(Tr::tr("This constraint is nested more than %1 deep.").arg(maximumExpressionDepth),
                        m_parser.place());
    }

private:
    ConstraintParser &m_parser;
    int m_before;
};

ConstraintParser::ConstraintParser(const Syntax &syntax, QStringView text, Place start)
    : m_syntax(syntax), m_text(text), m_line(start.line), m_lineStart(1 - start.column),
      m_afterLastToken(start)
{
}

Node ConstraintParser::expression()
{
    Node left = junction(Op::Or);
    const std::optional<Op> op = acceptOneOf(m_syntax.implications);
    if (!op)
        return left;
    Deeper deeper(*this);
    deeper.descend();
    return nodeOf(*op, std::move(left), expression());
}

Node ConstraintParser::junction(Op op)
{
    Node node{.op = op};
    do {
        Node next = op == Op::Or ? junction(Op::And) : negation();
        if (next.op == op)
            std::ranges::move(next.operands, std::back_inserter(node.operands));
        else
            node.operands.push_back(std::move(next));
    } while (accept(op == Op::Or ? m_syntax.disjunction : m_syntax.conjunction));
    return node.operands.size() == 1 ? std::move(node.operands.front()) : std::move(node);
}

Node ConstraintParser::negation()
{
    if (!accept(m_syntax.negation))
        return comparison();
    Deeper deeper(*this);
    deeper.descend();
    return nodeOf(Op::Not, negation());
}

Node ConstraintParser::comparison()
{
    Node left = sum();
    if (rest().startsWith(u"=>") || rest().startsWith(u"<=>"))
        return left;
    const std::optional<Op> op = acceptOneOf(m_syntax.relations);
    return op ? nodeOf(*op, std::move(left), sum()) : std::move(left);
}

Node ConstraintParser::sum()
{
    static constexpr std::array<Spelling, 2> sums{{{u"+", Op::Add}, {u"-", Op::Subtract}}};
    Node left = product();
    Deeper deeper(*this);
    while (!(endsAtLineBreak() && startsLine() && rest().startsWith(u'-'))) {
        const std::optional<Op> op = acceptOneOf(sums);
        if (!op)
            break;
        deeper.descend();
        left = nodeOf(*op, std::move(left), product());
    }
    return left;
}

Node ConstraintParser::product()
{
    Node left = factor();
    Deeper deeper(*this);
    while (const std::optional<Op> op = acceptOneOf(m_syntax.products)) {
        deeper.descend();
        left = nodeOf(*op, std::move(left), factor());
    }
    return left;
}

Node ConstraintParser::factor()
{
    Deeper deeper(*this);
    deeper.descend();
    if (accept(u"(")) {
        Node inner = expression();
        expect(u")");
        return inner;
    }
    if (accept(u"+"))
        return factor();
    if (!accept(u"-"))
        return operand();
    Node inner = factor();
    if (inner.op == Op::Literal && inner.value.kind == Scalar::Kind::Number)
        return literalNode(Scalar::ofNumber(0 - inner.value.number));
    return nodeOf(Op::Negate, std::move(inner));
}

QStringView ConstraintParser::rest()
{
    const qsizetype from = m_offset;
    const int line = m_line;
    const Place here{m_line, int(m_offset - m_lineStart) + 1};
    bool inComment = false;
    for (; m_offset < m_text.size(); ++m_offset) {
        const QChar next = m_text[m_offset];
        if (next == u'\n') {
            ++m_line;
            m_lineStart = m_offset + 1;
            inComment = false;
        } else if (!inComment && !next.isSpace() && next.unicode() >= u' ') {
            inComment =
                next == m_syntax.comment.front() && m_text.sliced(m_offset).startsWith(m_syntax.comment);
            if (!inComment)
                break;
        }
    }
    if (m_line != line || from == 0) {
        m_firstOnLine = m_offset;
        m_afterLastToken = here;
    }
    return m_text.sliced(m_offset);
}

Place ConstraintParser::place()
{
    const qsizetype offset = m_text.size() - rest().size();
    return {m_line, int(offset - m_lineStart) + 1};
}

bool ConstraintParser::startsLine()
{
    return rest().isEmpty() || m_offset == m_firstOnLine;
}

bool ConstraintParser::accept(QStringView text)
{
    if (!rest().startsWith(text, Qt::CaseInsensitive))
        return false;
    advance(text.size());
    return true;
}

std::optional<Op> ConstraintParser::acceptOneOf(std::span<const Spelling> spellings)
{
    for (const Spelling &spelling : spellings) {
        if (accept(spelling.text))
            return spelling.op;
    }
    return {};
}

void ConstraintParser::expect(QStringView text)
{
    if (!accept(text))
        failExpecting(QStringLiteral("“%1”").arg(text));
}

void ConstraintParser::failExpecting(const QString &what)
{
    // What is missing at the end of a line belongs to that line, however far the next word is.
    if (startsLine() && m_offset > 0)
        throw Error(Tr::tr("Expected %1 at the end of the line.").arg(what), m_afterLastToken);
    constexpr int longestShown = 20;
    const QString found = rest().left(longestShown).toString().simplified().section(u' ', 0, 0);
    throw Error(Tr::tr("Expected %1, but found “%2”.").arg(what, found), place());
}

QString ConstraintParser::textUntil(QChar end, QStringView escapable)
{
    const Place start{m_line, int(m_offset - m_lineStart)};
    QString text;
    while (m_offset < m_text.size() && m_text[m_offset] != u'\n') {
        QChar next = m_text[m_offset++];
        if (next == end)
            return text;
        if (next == u'\\' && !escapable.isEmpty() && m_offset < m_text.size()) {
            next = m_text[m_offset++];
            if (!escapable.contains(next))
                throw Error(Tr::tr("A backslash must be written twice here."),
                            {m_line, int(m_offset - m_lineStart) - 1});
        }
        text += next;
    }
    throw Error(Tr::tr("The closing %1 is missing.").arg(end), start);
}

} // namespace pathwise
