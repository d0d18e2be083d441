#include "model/expression/calls.h"

#include "model/expression/lexer.h"
#include "model/tr.h"

namespace pathwise {
namespace {

class CallParser {
public:
    explicit CallParser(const QString &text) : m_text(text), m_tokens(tokenize(text)) {}

    PlainCalls all()
    {
        PlainCalls result;
        while (peek().kind != Token::Kind::End) {
            if (accept(";") || accept(","))
                continue;
            if (PlainCall call; read(call)) {
                result.calls << call;
                continue;
            }
            const QString message =
                Tr::tr("Write calls like push(1) × 4, or pop() = 1, with at most %1 repeats.")
                    .arg(maximumRepeats);
            return {{}, {Problem{.message = message, .span = peek().span, .cause = Problem::Cause::Syntax}}};
        }
        return result;
    }

private:
    [[nodiscard]] const Token &peek() const { return m_tokens[m_next]; }

    bool accept(const QString &word)
    {
        const bool found = peek().kind != Token::Kind::Text && peek().text == word;
        m_next += found;
        return found;
    }

    bool read(PlainCall &call)
    {
        if (peek().kind != Token::Kind::Name && peek().kind != Token::Kind::Keyword)
            return false;
        call.name = m_tokens[m_next++].text;
        if (accept("(") && !accept(")")) {
            do {
                if (!read(call.arguments.emplace_back()))
                    return false;
            } while (accept(","));
            if (!accept(")"))
                return false;
        }
        const bool joined = !peek().startsLine && peek().text.startsWith('x') && numberIn(peek().text.mid(1));
        if (joined || accept("×") || accept("x") || accept("*")) {
            call.repeats = peek().text.mid(joined ? 1 : 0).toInt();
            if (call.repeats < 1 || call.repeats > maximumRepeats)
                return false;
            ++m_next;
        }
        if ((accept("=") || accept("==")) && !read(call.expected.emplace()))
            return false;
        return peek().kind == Token::Kind::End || peek().startsLine || accept(";") || accept(",");
    }

    bool read(PlainCall::Argument &argument)
    {
        const int start = peek().span.start;
        if (accept("{")) {
            const qsizetype end = m_text.indexOf('}', start);
            if (end <= start + 1)
                return false;
            argument.placeholder = m_text.mid(start + 1, end - start - 1);
            while (peek().kind != Token::Kind::End && peek().span.start <= end)
                ++m_next;
            return true;
        }
        const int sign = accept("-") ? -1 : 1;
        const Token &token = peek();
        if (const auto number = numberIn(token.text); number && token.kind == Token::Kind::Number)
            argument.value = Scalar::ofNumber(sign * *number);
        else if (sign < 0)
            return false;
        else if (token.kind == Token::Kind::Text)
            argument.value = Scalar::ofText(token.text);
        else if (token.text == "true" || token.text == "false")
            argument.value = Scalar::ofBoolean(token.text == "true");
        else
            return accept("null") || accept("None");
        ++m_next;
        return true;
    }

    const QString &m_text;
    QList<Token> m_tokens;
    qsizetype m_next = 0;
};

} // namespace

PlainCalls parseCalls(const QString &text)
{
    return CallParser(text).all();
}

} // namespace pathwise
