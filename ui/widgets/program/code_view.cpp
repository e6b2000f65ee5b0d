#include "ui/widgets/program/code_view.h"

#include "engine/record/tokens.h"
#include "ui/runner/languages/language.h"
#include "ui/widgets/look/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace chalkgrid::ui {

class CodeView::Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(QTextDocument* document, const Preferences& preferences)
        : QSyntaxHighlighter(document), preferences_(preferences) {}

    const Language* language = nullptr;

protected:
    void highlightBlock(const QString& text) override {
        // A line's state is which of these it leaves open.
        static const std::array<std::string, 4> openings{"", "/* ", "\"\"\"", "'''"};
        setCurrentBlockState(0);
        if (language == nullptr) {
            return;
        }
        const std::string& opening = openings.at(std::max(0, previousBlockState()));
        const std::string line = opening + text.toStdString() + '\n';
        const char* counted = line.data();
        qsizetype at = -std::ssize(opening);
        for (const record::Token& token : record::tokensOf(line, language->facts.syntax)) {
            at += token.text.data() - counted; // White space alone lies between.
            counted = token.text.data() + token.text.size();
            const QString word = QString::fromUtf8(token.text.data(), std::ssize(token.text));
            const auto start = static_cast<int>(std::max<qsizetype>(0, at));
            at += word.size();
            setFormat(start, static_cast<int>(at) - start, formatOf(token.kind, word));
            for (int state = 1; state < std::ssize(openings) && word.endsWith(u'\n'); ++state) {
                if (token.text.starts_with(openings[state].substr(0, 2))) {
                    setCurrentBlockState(state);
                }
            }
        }
    }

private:
    [[nodiscard]] QTextCharFormat formatOf(record::Token::Kind kind, const QString& word) const {
        using Kind = record::Token::Kind;
        const Theme& theme = preferences_.theme();
        QTextCharFormat format;
        if (kind == Kind::Name && language->facts.keywords.contains(word)) {
            format.setForeground(theme.accent);
            format.setFontWeight(QFont::Bold);
        } else if (kind != Kind::Name && kind != Kind::Sign) {
            format.setForeground(kind == Kind::Comment  ? theme.mutedText
                                 : kind == Kind::Quoted ? theme.green
                                                        : theme.orange);
        }
        return format;
    }

    const Preferences& preferences_;
};

class CodeView::Gutter : public QWidget {
public:
    explicit Gutter(CodeView& view) : QWidget(&view), view_(view) {}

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
    CodeView& view_;
};

CodeView::CodeView(const Preferences& preferences, Use use)
    : preferences_(preferences), gutter_(new Gutter(*this)),
      highlighter_(new Highlighter(document(), preferences)) {
    setAccessibleName(tr("The program's source"));
    setMinimumHeight(80);
    setRole(this, use == Use::Reading ? "source" : "field");
    if (use == Use::Reading) {
        setReadOnly(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        setUndoRedoEnabled(false);
        setFocusPolicy(Qt::TabFocus);
        setTabChangesFocus(true);
        deferToWindow(this);
    } else {
        setLineWrapMode(NoWrap);
    }
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::fitGutter);
    connect(&preferences, &Preferences::lookChanged, this, [this] {
        highlighter_->rehighlight();
        light(std::exchange(lit_, -1), tone_);
    });
}

bool CodeView::setSource(const QString& text, const Language* language) {
    if (text == (isReadOnly() ? text_ : toPlainText())) {
        const bool isOther = std::exchange(highlighter_->language, language) != language;
        if (isOther) {
            highlighter_->rehighlight();
        }
        return isOther;
    }
    text_ = text;
    highlighter_->language = language;
    // Lines are counted by their \n alone, as the tools count them.
    setPlainText(QString(text).remove(u'\r').replace(QChar::ParagraphSeparator, u' '));
    fitGutter();
    light(std::exchange(lit_, -1), tone_);
    return true;
}

void CodeView::light(int line, Tone tone) {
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

QString CodeView::litLine() const {
    return document()->findBlockByNumber(lit_ - 1).text().trimmed();
}

void CodeView::fitGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) +
                      fontMetrics().lineSpacing();
    setViewportMargins(width, 0, 0, 0);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    gutter_->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void CodeView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitGutter();
    }
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        emit lineChosen(cursorForPosition(event->pos()).blockNumber() + 1);
    }
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isPlain = event->modifiers() == Qt::NoModifier;
    if (isReadOnly() && isReturn) {
        emit lineChosen(textCursor().blockNumber() + 1);
    } else if (!isReadOnly() && isReturn && isPlain) {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        insertPlainText(u'\n' + QRegularExpression(R"(\A[ \t]*)").match(before).captured());
        ensureCursorVisible();
    } else if (!isReadOnly() && event->key() == Qt::Key_Tab && isPlain) {
        insertPlainText("    ");
    } else if (!isReadOnly() && event->key() == Qt::Key_Backtab) {
        focusPreviousChild();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace chalkgrid::ui
