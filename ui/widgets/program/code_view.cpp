#include "ui/widgets/program/code_view.h"

#include "engine/record/tokens.h"
#include "ui/runner/languages/language.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/program/code_keys.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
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
        currentBlock().layout()->setCacheEnabled(true);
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
    void paintEvent(QPaintEvent* event) override {
        const Theme& theme = view_.preferences_.theme();
        const QFontMetrics metrics = view_.fontMetrics();
        const double row = metrics.lineSpacing();
        const double digit = metrics.horizontalAdvance(u'0');
        QPainter painter(this);
        painter.fillRect(event->rect(), theme.surface);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(view_.font());
        for (const auto& [block, box] : view_.blocksIn(event->region())) {
            const double top = box.top();
            const bool isFaulty = block.blockNumber() + 1 == view_.marks_.faulty;
            const bool isLit = isFaulty || block.blockNumber() + 1 == view_.marks_.lit;
            painter.setPen(isLit ? theme.text : theme.mutedText);
            const QString number = QString::number(block.blockNumber() + 1);
            painter.drawText(QPointF(qRound(width() - row * 0.8) - digit * static_cast<double>(number.size()),
                                     top + metrics.ascent()),
                             number);
            if (isLit) {
                const QPointF tip(width() - row * 0.1, top + row / 2);
                painter.setPen(Qt::NoPen);
                painter.setBrush(isFaulty || view_.marks_.tone == Tone::Bad ? theme.bad : theme.text);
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
    // Or all that lies behind would be painted first, at every step.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    gutter_->setAttribute(Qt::WA_OpaquePaintEvent);
    setRole(this, use == Use::Reading ? "source" : "field");
    setEditable(use == Use::Editing);
    setLineWrapMode(use == Use::Editing ? NoWrap : WidgetWidth);
    setAcceptDrops(use == Use::Editing);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this](const QRect& area, int scrolled) {
        scrolled != 0 ? gutter_->update() : gutter_->update(0, area.top(), gutter_->width(), area.height());
    });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::fitGutter);
    connect(&preferences, &Preferences::lookChanged, this, [this] {
        highlighter_->rehighlight();
        viewport()->update();
        gutter_->update();
    });
}

void CodeView::setEditable(bool isEditable) {
    if (isEditable != isReadOnly()) {
        return;
    }
    text_ = source();
    setReadOnly(!isEditable);
    if (!isEditable) {
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    }
    setUndoRedoEnabled(isEditable);
    setFocusPolicy(isEditable ? Qt::StrongFocus : Qt::TabFocus);
    setTabChangesFocus(!isEditable);
    setLineWrapMode(isEditable ? NoWrap : WidgetWidth);
}

void CodeView::setSource(const QString& text, const Language* language) {
    const bool isOtherLanguage = std::exchange(highlighter_->language, language) != language;
    if (text == (isReadOnly() ? text_ : source())) {
        if (isOtherLanguage) {
            highlighter_->rehighlight();
        }
        return;
    }
    text_ = text;
    // Lines are counted by their \n alone, as the tools count them.
    setPlainText(QString(text).remove(u'\r').replace(QChar::ParagraphSeparator, u' '));
    fitGutter();
    mark({});
}

void CodeView::replaceSource(const QString& text) {
    const int place = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.setPosition(std::min(place, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void CodeView::replaceLine(int line, const QString& before, const QString& after) {
    if (const QTextBlock block = document()->findBlockByNumber(line - 1);
        !isReadOnly() && block.isValid() && block.text() == before) {
        QTextCursor cursor(block);
        const bool goes = after.trimmed().isEmpty();
        cursor.movePosition(goes && block.next().isValid() ? QTextCursor::NextBlock : QTextCursor::EndOfBlock,
                            QTextCursor::KeepAnchor);
        cursor.insertText(goes ? QString() : QString(after).remove(u'\r'));
        cursor.setPosition(
            document()->findBlockByNumber(line - 1).position() +
            (goes ? 0 : static_cast<int>(std::ranges::mismatch(after, before).in1 - after.begin())));
        setTextCursor(cursor);
    }
}

QString CodeView::source() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeView::goToText(const QString& text) {
    if (QTextCursor cursor = document()->find(text); !cursor.isNull()) {
        cursor.movePosition(QTextCursor::EndOfBlock);
        setTextCursor(cursor);
    }
}

void CodeView::mark(const Marks& marks) {
    if (marks == marks_) {
        return;
    }
    const Marks old = std::exchange(marks_, marks);
    if (marks.lit > 0 && marks.lit != old.lit) {
        reveal(marks.lit);
    } else if (marks.faulty > 0 && marks.faulty != old.faulty && (isReadOnly() || !hasFocus())) {
        reveal(marks.faulty);
    } else if (marks.hinted.first > 0 && marks.hinted != old.hinted &&
               (marks.lit == 0 || marks.hinted.first == marks.hinted.second)) {
        reveal((marks.hinted.first + marks.hinted.second) / 2);
    }
    setAccessibleDescription((litLine() + u' ' + marks_.note).trimmed());
    if (marks.idle != old.idle || marks.hinted != old.hinted) {
        viewport()->update();
    }
    for (const int line : {old.lit, old.faulty, marks.lit, marks.faulty}) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            const QRect box = blockBoundingGeometry(block).translated(contentOffset()).toAlignedRect();
            viewport()->update(0, box.top(), viewport()->width(), box.height());
            gutter_->update(0, box.top(), gutter_->width(), box.height());
        }
    }
    viewport()->update(std::exchange(plate_, plateOfNote()).toRect());
    viewport()->update(plate_.toRect());
}

void CodeView::reveal(int line) {
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextCursor cursor(block);
        static const QRegularExpression ink(R"(\S)");
        cursor.setPosition(block.position() + std::max(0, static_cast<int>(block.text().indexOf(ink))));
        setTextCursor(cursor);
        // With some lines to spare, so that what comes next can be read.
        const int spare = 2 * fontMetrics().lineSpacing();
        if (const QRect place = cursorRect();
            place.top() < spare || place.bottom() > viewport()->height() - spare) {
            centerCursor();
        }
    }
}

CodeView::Blocks CodeView::blocksIn(const QRegion& region) const {
    Blocks blocks;
    QTextBlock block = firstVisibleBlock();
    const int bottom = region.boundingRect().bottom();
    for (double top = blockBoundingGeometry(block).translated(contentOffset()).top();
         block.isValid() && top <= bottom; block = block.next()) {
        const QRectF box(0, top, width(), blockBoundingRect(block).height());
        if (region.intersects(box.toRect())) {
            blocks.emplace_back(block, box);
        }
        top = box.bottom();
    }
    return blocks;
}

QRectF CodeView::plateOfNote() const {
    const QTextBlock block = document()->findBlockByNumber(marks_.lit - 1);
    if (!block.isValid() || marks_.note.isEmpty()) {
        return {};
    }
    const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
    const QTextLine last = block.layout()->lineAt(block.layout()->lineCount() - 1);
    const double gap = last.height() / 2;
    QRectF plate(box.left() + last.naturalTextRect().right() + gap, box.top() + last.y(),
                 fontMetrics().horizontalAdvance(marks_.note) + 2 * gap, last.height());
    // Where the line leaves no room, it hangs under it.
    if (plate.right() > viewport()->width()) {
        plate.setWidth(plate.width() + 2 * gap);
        plate.moveTopRight({viewport()->width() - 1.0, plate.bottom()});
    }
    return plate.toRect();
}

void CodeView::paintWashes() {
    const Theme& theme = preferences_.theme();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.surface);
    for (const auto& [line, tone] :
         {std::pair(marks_.lit, marks_.tone), std::pair(marks_.faulty, Tone::Bad)}) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
            painter.fillRect(
                QRectF(0, box.top(), viewport()->width(), block.layout()->boundingRect().height()).toRect(),
                tone == Tone::Bad ? withAlpha(theme.bad, 0.18) : theme.attentionWash);
        }
    }
}

QString CodeView::litLine() const {
    return document()->findBlockByNumber((marks_.lit > 0 ? marks_.lit : marks_.faulty) - 1).text().trimmed();
}

void CodeView::paintEvent(QPaintEvent* event) {
    paintWashes();
    // Given two lines at once, it would draw all those between them too.
    int done = -1;
    for (const QRect& strip : event->region()) {
        if (strip.bottom() > done) {
            done = strip.bottom();
            QPaintEvent part(QRect(0, strip.top(), viewport()->width(), strip.height()));
            QPlainTextEdit::paintEvent(&part);
        }
    }
    const Theme& theme = preferences_.theme();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [block, box] :
         marks_.idle.empty() && marks_.hinted.first == 0 ? Blocks() : blocksIn(event->region())) {
        if (std::ranges::binary_search(marks_.idle, block.blockNumber() + 1)) {
            const QRectF whole(0, box.top(), viewport()->width(), box.height());
            painter.fillRect(whole, withAlpha(theme.surface, 0.45));
            painter.fillRect(whole, withAlpha(theme.mutedText, 0.12));
        }
        if (block.blockNumber() + 1 >= marks_.hinted.first && block.blockNumber() < marks_.hinted.second) {
            const bool hasColour =
                block.blockNumber() + 1 == marks_.lit || block.blockNumber() + 1 == marks_.faulty;
            painter.fillRect(QRectF(0, box.top(), viewport()->width(), box.height()),
                             withAlpha(theme.accent, hasColour ? 0 : 0.13));
            painter.fillRect(QRectF(0, box.top(), 3, box.height()), theme.accent);
        }
    }
    if (plate_ = plateOfNote(); !plate_.isNull() && event->region().intersects(plate_.toAlignedRect())) {
        const QTextBlock block = document()->findBlockByNumber(marks_.lit - 1);
        const bool hangs =
            plate_.center().y() > blockBoundingGeometry(block).translated(contentOffset()).top() +
                                      block.layout()->boundingRect().height();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawRoundedRect(plate_, plate_.height() / 2, plate_.height() / 2);
        painter.setPen(theme.onAccent);
        painter.drawText(plate_, Qt::AlignCenter, (hangs ? "↑ " : "") + marks_.note);
    }
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        const bool isPage = key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown;
        if (isPage || key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
            key.matches(QKeySequence::Save)) {

            event->setAccepted(!isReadOnly() && !(isPage && pagesStep_));
            return true;
        }
    }
    return QPlainTextEdit::event(event);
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
    if (marks_.lit > 0 || (hasFocus() && !isReadOnly())) {
        ensureCursorVisible();
    }
}

void CodeView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitGutter();
    }
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && isReadOnly()) {
        emit lineChosen(cursorForPosition(event->pos()).blockNumber() + 1);
    }
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReadOnly() && isReturn) {
        emit lineChosen(textCursor().blockNumber() + 1);
    } else if (!isReadOnly() && event->matches(QKeySequence::Save)) {
        emit saveWanted();
    } else if (event->modifiers().testFlag(Qt::ControlModifier) &&
               (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        QWidget::focusNextPrevChild(
            event->key() == Qt::Key_Tab); // NOLINT(bugprone-parent-virtual-call): the editor's own keeps it.
    } else if (isReadOnly() || !indentByKey(*this, *event)) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace chalkgrid::ui
