#include "model/formats/tables/pict_constraints.h"

#include "model/formats/tables/constraint_parser.h"
#include "model/formats/tables/nodes.h"
#include "model/formats/tables/pict_comparisons.h"
#include "model/tr.h"

#include <algorithm>
#include <array>

namespace pathwise {
namespace {

constexpr std::array<ConstraintParser::Spelling, 7> pictRelations{{{u"<>", Op::NotEqual},
                                                                   {u"<=", Op::LessEqual},
                                                                   {u">=", Op::GreaterEqual},
                                                                   {u"=", Op::Equal},
                                                                   {u"<", Op::Less},
                                                                   {u">", Op::Greater},
                                                                   {u"LIKE", Op::Like}}};
constexpr std::array<ConstraintParser::Spelling, 3> pictProducts{
    {{u"*", Op::Multiply}, {u"/", Op::Divide}, {u"%", Op::Remainder}}};
constexpr QStringView pictEscapable = u"\\\"]";

bool isCondition(const Node &node)
{
    return node.op == Op::Literal ? node.value.kind == Scalar::Kind::Boolean
                                  : node.op != Op::Name && node.op < Op::Negate;
}

class PictParser : public ConstraintParser {
public:
    PictParser(ModelBuilder &builder, QStringView text, Place start, const PictOptions &options)
        : ConstraintParser({u"#", {}, u"OR", u"AND", u"NOT", pictRelations, pictProducts}, text, start),
          m_builder(builder), m_likePict(options.likePict), m_comparisons(builder, options.likePict)
    {
    }

    void readAll()
    {
        while (!rest().isEmpty()) {
            const Place start = place();
            m_unknownName.reset();
            const Node node = constraint();
            expect(u";");
            if (m_likePict && m_unknownName)
                m_builder.warn(Tr::tr("There is no dimension “%1”, so this constraint is passed over.")
                                   .arg(*m_unknownName),
                               start);
            else
                m_builder.addConstraint(node, start);
        }
    }

private:
    Node constraint()
    {
        if (!accept(u"IF"))
            return expression();
        Node node = nodeOf(Op::Implies, expression());
        expect(u"THEN");
        node.operands.push_back(expression());
        if (accept(u"ELSE")) {
            node.op = Op::Choice;
            node.operands.push_back(expression());
        }
        return node;
    }

    Node comparison() override
    {
        const Place start = place();
        Node left = sum();
        if (isCondition(left))
            return left;
        const bool negated = accept(u"NOT");
        Node node = nodeOf(Op::In, std::move(left));
        if (accept(u"IN")) {
            expect(u"{");
            do
                node.operands.push_back(sum());
            while (accept(u","));
            expect(u"}");
        } else if (const auto op =
                       acceptOneOf(std::span(pictRelations).last(negated ? 1 : pictRelations.size()))) {
            node.op = *op;
            node.operands.push_back(sum());
        } else if (!negated && rest().startsWith(u')') && node.operands[0].op >= Op::Negate) {
            return std::move(node.operands[0]);
        } else {
            failExpecting(Tr::tr("a comparison (=, <>, <, <=, >, >=, IN or LIKE)"));
        }
        node = m_comparisons.translate(std::move(node), start);
        return negated ? nodeOf(Op::Not, std::move(node)) : std::move(node);
    }

    Node operand() override
    {
        if (accept(u"["))
            return dimension(textUntil(u']', pictEscapable));
        if (accept(u"\""))
            return literalNode(Scalar::ofText(textUntil(u'"', pictEscapable)));
        if (accept(u"IsNegative"))
            return isNegative();
        if (accept(u"IsPositive"))
            return nodeOf(Op::Not, isNegative());
        return number();
    }

    Node dimension(const QString &name)
    {
        const int index = m_builder.dimensionNamed(name.trimmed());
        if (index < 0)
            m_unknownName = name;
        return nameNode(index < 0 ? name : m_builder.model().dimensions.at(index).name);
    }

    /// Without a name it asks about the whole row.
    Node isNegative()
    {
        expect(u"(");
        // The name may stand on a line of its own.
        const QStringView ahead = rest();
        const auto *end =
            std::ranges::find_if(ahead, [](QChar next) { return next == u')' || next == u'\n'; });
        QString name = ahead.first(end - ahead.begin()).trimmed().toString();
        advance(end - ahead.begin());
        expect(u")");
        if (name.startsWith(u'[') && name.endsWith(u']'))
            name = name.sliced(1).chopped(1);
        return name.isEmpty() ? nodeOf(Op::Invalid) : nodeOf(Op::Invalid, dimension(name));
    }

    /// The longest that there is, since a keyword may follow without a space.
    Node number()
    {
        constexpr qsizetype longestNumber = 64;
        const QStringView ahead = rest().left(longestNumber);
        const auto *end = std::ranges::find_if(ahead, [](QChar next) {
            return !next.isLetterOrNumber() && next != u'.' && next != u'+' && next != u'-';
        });
        for (qsizetype length = end - ahead.begin(); length > 0; --length) {
            if (const std::optional<double> value = pictNumber(ahead.first(length))) {
                advance(length);
                return literalNode(Scalar::ofNumber(*value));
            }
        }
        failExpecting(Tr::tr("a [dimension], a \"value\" or a number"));
    }

    ModelBuilder &m_builder;
    bool m_likePict;
    PictComparisons m_comparisons;
    std::optional<QString> m_unknownName;
};

} // namespace

void readPictConstraints(ModelBuilder &builder, QStringView text, Place start, const PictOptions &options)
{
    try {
        PictParser(builder, text, start, options).readAll();
    } catch (const Error &error) {
        throw PictConstraintError(error);
    }
}

} // namespace pathwise
