#include "ui/widgets/program/source_view.h"

#include "engine/record/tokens.h"
#include "ui/widgets/look/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>

#include <set>

namespace chalkgrid::ui {
namespace {

bool isKeyword(std::string_view word, record::Syntax syntax) {
    static const std::set<std::string_view> ofAll{"if",     "else",  "for", "while",  "break",   "continue",
                                                  "return", "class", "try", "import", "finally", "assert"};
    static const std::set<std::string_view> ofPython{
        "def",  "elif",  "in",     "is",     "not",      "and",   "or",  "from", "as",    "with", "lambda",
        "pass", "raise", "except", "global", "nonlocal", "yield", "del", "True", "False", "None"};
    static const std::set<std::string_view> ofC{
        "do",       "switch",     "case",      "default",   "catch",     "throw",   "throws",    "new",
        "delete",   "this",       "struct",    "enum",      "namespace", "using",   "typedef",   "template",
        "typename", "public",     "private",   "protected", "static",    "const",   "constexpr", "final",
        "extends",  "implements", "interface", "package",   "include",   "define",  "sizeof",    "void",
        "int",      "long",       "short",     "char",      "bool",      "boolean", "float",     "double",
        "unsigned", "auto",       "var",       "true",      "false",     "null",    "nullptr"};
    return ofAll.contains(word) || (syntax == record::Syntax::Python ? ofPython : ofC).contains(word);
}

QTextCharFormat formatOf(const record::Token& token, record::Syntax syntax, const Theme& theme) {
    using Kind = record::Token::Kind;
    QTextCharFormat format;
    if (token.kind == Kind::Name && isKeyword(token.text, syntax)) {
        format.setForeground(theme.accent);
        format.setFontWeight(QFont::Bold);
    } else if (token.kind != Kind::Name && token.kind != Kind::Sign) {
        format.setForeground(token.kind == Kind::Comment  ? theme.mutedText
                             : token.kind == Kind::Quoted ? theme.green
                                                          : theme.orange);
    }
    return format;
}

} // namespace

class SourceView::Gutter : public QWidget {
public:
    explicit Gutter(SourceView& view) : QWidget(&view), view_(view) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = view_.preferences_.theme();
        const double row = view_.fontMetrics().lineSpacing();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(view_.font());
        for (QTextBlock block = view_.firstVisibleBlock(); block.isValid(); block = block.next()) {
            const double top = view_.blockBoundingGeometry(block).translated(view_.contentOffset()).top();
            if (top > height()) {
                break;
            }
            const bool isLit = block.blockNumber() + 1 == view_.lit_;
            painter.setPen(isLit ? theme.text : theme.mutedText);
            painter.drawText(QRectF(0, top, width() - row * 0.8, row), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(block.blockNumber() + 1));
            if (isLit) {
                const QPointF tip(width() - row * 0.1, top + row / 2);
                painter.setPen(Qt::NoPen);
                painter.setBrush(view_.tone_ == Tone::Bad ? theme.bad : theme.text);
                painter.drawPolygon(
                    QPolygonF({tip, tip + QPointF(-0.5, -0.33) * row, tip + QPointF(-0.5, 0.33) * row}));
            }
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        emit view_.lineChosen(view_.cursorForPosition({0, event->pos().y()}).blockNumber() + 1);
    }

private:
    SourceView& view_;
};

SourceView::SourceView(const Preferences& preferences)
    : preferences_(preferences), gutter_(new Gutter(*this)) {
    setAccessibleName(tr("The program's source"));
    setToolTip(tr("Click a line to run to its next visit"));
    setRole(this, "source");
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    setTabChangesFocus(true);
    setMinimumHeight(80);
    deferToWindow(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(&preferences, &Preferences::lookChanged, this, &SourceView::colour);
}

bool SourceView::setSource(const std::string& text, record::Syntax syntax) {
    if (text == text_ && syntax == syntax_) {
        return false;
    }
    text_ = text;
    syntax_ = syntax;
    colour();
    return true;
}

void SourceView::colour() {
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const char* done = text_.data();
    // Lines are counted by their \n alone, as the tools count them.
    const auto insert = [&](const char* end, const QTextCharFormat& format) {
        cursor.insertText(
            QString::fromUtf8(done, end - done).remove(u'\r').replace(QChar::ParagraphSeparator, u' '),
            format);
        done = end;
    };
    for (const record::Token& token : record::tokensOf(text_, syntax_)) {
        if (const QTextCharFormat format = formatOf(token, syntax_, preferences_.theme());
            format.propertyCount() > 0) {
            insert(token.text.data(), {});
            insert(token.text.data() + token.text.size(), format);
        }
    }
    insert(text_.data() + text_.size(), {});
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    fitGutter();
    light(std::exchange(lit_, -1), tone_);
}

void SourceView::light(int line, Tone tone) {
    if (std::pair(std::exchange(lit_, line), std::exchange(tone_, tone)) == std::pair(line, tone)) {
        return;
    }
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextCursor cursor(block);
        setTextCursor(cursor);
        // With some lines to spare, so that what comes next can be read.
        if (const int spare = 2 * fontMetrics().lineSpacing();
            cursorRect().top() < spare || cursorRect().bottom() > viewport()->height() - spare) {
            centerCursor();
        }
        QTextCharFormat format;
        format.setBackground(tone == Tone::Bad ? withAlpha(preferences_.theme().bad, 0.18)
                                               : preferences_.theme().attentionWash);
        format.setProperty(QTextFormat::FullWidthSelection, true);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        marks.append({cursor, format});
    }
    setExtraSelections(marks);
    setAccessibleDescription(litLine());
    gutter_->update();
}

QString SourceView::litLine() const {
    return document()->findBlockByNumber(lit_ - 1).text().trimmed();
}

void SourceView::fitGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) +
                      fontMetrics().lineSpacing();
    setViewportMargins(width, 0, 0, 0);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    gutter_->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void SourceView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitGutter();
    }
}

void SourceView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        emit lineChosen(cursorForPosition(event->pos()).blockNumber() + 1);
    }
}

void SourceView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit lineChosen(textCursor().blockNumber() + 1);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace chalkgrid::ui
