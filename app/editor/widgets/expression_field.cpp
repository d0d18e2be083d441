#include "app/editor/widgets/expression_field.h"

#include "app/editor/widgets/controls.h"
#include "model/expression/lexer.h"
#include "model/expression/scalar.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QSyntaxHighlighter>

namespace pathwise {

namespace {

constexpr int mostVisibleLines = 8;

class ExpressionHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        const QHash<Token::Kind, QColor> inks{{Token::Kind::Keyword, theme().keyword},
                                              {Token::Kind::Number, theme().literal},
                                              {Token::Kind::Text, theme().literal},
                                              {Token::Kind::Symbol, theme().mutedText},
                                              {Token::Kind::Comment, theme().faintText}};
        for (const Token &token : tokenize(text)) {
            if (inks.contains(token.kind))
                setFormat(token.span.start, token.span.length, inks[token.kind]);
        }
    }
};

/// The name whose value is due after `tokens`, as in `name =` or `name in {a,`.
QString comparedName(QList<Token> tokens)
{
    const auto lastIs = [&tokens](const QStringList &words) {
        return !tokens.isEmpty() && words.contains(tokens.last().text)
               && (tokens.last().kind == Token::Kind::Symbol || tokens.last().kind == Token::Kind::Keyword);
    };
    while (lastIs({","}) && tokens.size() > 2)
        tokens.resize(tokens.size() - 2);
    if (lastIs({"{", "("})) {
        tokens.removeLast();
        if (!lastIs({"in"}))
            return {};
    } else if (!lastIs({"=", "==", "!=", "<>"})) {
        return {};
    }
    tokens.removeLast();
    if (lastIs({"not"}))
        tokens.removeLast();
    return tokens.isEmpty() ? QString() : tokens.last().text;
}

QString spelledValue(const QString &value)
{
    return numberIn(value) || quotedName(value) == value ? value : quotedText(value);
}

} // namespace

ExpressionField::ExpressionField(QWidget *parent) : QPlainTextEdit(parent)
{
    setFont(fontFor(TextStyle::Code));
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(5);
    setViewportMargins(3, 0, 0, 0); // Its text begins where that of a line edit does.
    new ExpressionHighlighter(document());

    // Highlighting also counts as a change of text, and must not be taken for an edit.
    connect(this, &QPlainTextEdit::textChanged, this, [this, last = QString()]() mutable {
        if (std::exchange(last, text()) != text() && !m_setting)
            emit textEdited(text());
    });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

void ExpressionField::setText(const QString &text)
{
    if (text == toPlainText())
        return;
    const QScopedValueRollback setting(m_setting, true);
    setPlainText(text);
    if (hasFocus())
        moveCursor(QTextCursor::End);
    underline();
}

void ExpressionField::setNames(std::function<QList<Name>()> names)
{
    m_names = std::move(names);
}

void ExpressionField::setProblems(const QList<Problem> &problems)
{
    if (problems.isEmpty() && m_problems.isEmpty())
        return;
    m_problems = problems;
    QStringList messages;
    for (const Problem &problem : problems)
        messages.append(problem.message);
    setToolTip(plainToolTip(messages.join('\n')));
    setAccessibleDescription(messages.join('\n'));
    underline();
}

void ExpressionField::underline()
{
    const int size = int(text().size());
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem &problem : std::as_const(m_problems)) {
        if (size == 0 || problem.span == Span())
            continue;
        // What is missing at the end is marked on the last character.
        const int start = std::min(problem.span.start, size - 1);
        const bool error = problem.severity == Problem::Severity::Error;
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(start);
        mark.cursor.setPosition(std::min(size, start + std::max(1, problem.span.length)),
                                QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(error ? theme().danger : theme().warning);
        mark.format.setBackground(error ? theme().dangerSoft : theme().warningSoft);
        marks.append(mark);
    }
    setExtraSelections(marks);
}

QSize ExpressionField::sizeHint() const
{
    // A plain text document measures its height in lines.
    const int lines = std::clamp(int(document()->size().height()), 1, mostVisibleLines);
    return {200, lines * (fontMetrics().lineSpacing() + 1) + 2 * int(document()->documentMargin()) + 2};
}

QSize ExpressionField::minimumSizeHint() const
{
    return {60, sizeHint().height()};
}

bool ExpressionField::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    } else if (event->type() == QEvent::PaletteChange) {
        if (auto *highlighter = document()->findChild<QSyntaxHighlighter *>())
            highlighter->rehighlight();
        underline();
    }
    return QPlainTextEdit::event(event);
}

void ExpressionField::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    // Lines are wrapped anew only when they are asked for, and then without a signal.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        blockBoundingRect(block);
    QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
}

void ExpressionField::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool offering = m_completer && m_completer->popup()->isVisible();
    if (offering && (enter || event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape)) {
        event->ignore(); // The completer takes it.
    } else if (enter && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else if (enter) {
        emit editingFinished();
        emit returnPressed();
    } else if (event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        offerCompletions(true);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (offering || (!event->text().isEmpty() && event->text().front().isPrint()))
            offerCompletions(false);
    }
}

void ExpressionField::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit editingFinished();
}

void ExpressionField::offerCompletions(bool asked)
{
    const QString before = text().left(textCursor().position());
    QList<Token> tokens = tokenize(before);
    tokens.removeLast();
    m_completionStart = int(before.size());
    if (!tokens.isEmpty() && tokens.last().kind != Token::Kind::Symbol
        && tokens.last().span.start + tokens.last().span.length == before.size())
        m_completionStart = tokens.takeLast().span.start;
    const QString typed = before.mid(m_completionStart);
    const QString stem = typed.startsWith('[') || typed.startsWith('"') ? typed.mid(1) : typed;

    QStringList offers;
    bool finished = false;
    const auto offer = [&](const QString &name, const QString &spelling) {
        finished = finished || spelling.compare(typed, Qt::CaseInsensitive) == 0;
        if (name.startsWith(stem, Qt::CaseInsensitive))
            offers.append(spelling);
    };
    const QList<Name> names = m_names ? m_names() : QList<Name>();
    const QString compared = comparedName(tokens);
    for (const Name &name : names) {
        if (name.name.compare(compared, Qt::CaseInsensitive) != 0)
            continue;
        for (const QString &value : name.values)
            offer(value, spelledValue(value));
    }
    if (offers.isEmpty() && (asked || !typed.isEmpty())) {
        for (const Name &name : names)
            offer(name.name, name.name.startsWith("global.") ? name.name : quotedName(name.name));
        for (const QString &word : languageWords())
            offer(word, word);
    }

    if (!m_completer) {
        m_completer = new QCompleter(this);
        m_completer->setModel(new QStringListModel(m_completer));
        m_completer->setWidget(this);
        m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer->popup()->setItemDelegate(new QStyledItemDelegate(m_completer));
        m_completer->popup()->setFont(font());
        m_completer->popup()->setStyleSheet("QListView { border: 1px solid palette(dark); }");
        connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
                &ExpressionField::complete);
    }
    // A word that is already whole gets no list, so that Enter ends the editing as expected.
    if (offers.isEmpty() || (finished && !asked)) {
        m_completer->popup()->hide();
        return;
    }
    static_cast<QStringListModel *>(m_completer->model())->setStringList(offers);
    QRect place = cursorRect().translated(-fontMetrics().horizontalAdvance(typed) - 6, spacing::tight);
    place.setWidth(std::clamp(m_completer->popup()->sizeHintForColumn(0) + 24, 140, 420));
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void ExpressionField::complete(const QString &completion)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(m_completionStart, cursor.position()), QTextCursor::KeepAnchor);
    cursor.insertText(completion);
    setTextCursor(cursor);
}

} // namespace pathwise
