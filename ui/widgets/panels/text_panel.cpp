#include "ui/widgets/panels/text_panel.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/program/output_pair.h"

#include <QGridLayout>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <cmath>

namespace chalkgrid::ui {
namespace {

/// Past this, laying the text out would stall the window.
constexpr qsizetype mostCharacters = 2'000'000;

class InputBox : public QPlainTextEdit {
public:
    explicit InputBox(const TextPanel& panel) : panel_(panel) {}

protected:
    void insertFromMimeData(const QMimeData* source) override {
        const QTextCursor cursor = textCursor();
        const bool whole =
            cursor.selectionEnd() - cursor.selectionStart() == document()->characterCount() - 1;
        if (!whole || !panel_.pasteBoards(source->text())) {
            QPlainTextEdit::insertFromMimeData(source);
        }
    }

private:
    const TextPanel& panel_;
};

/// Replaces only the stretch that differs, which keeps the scroll position and is quick on a long script.
void updateText(QPlainTextEdit& box, QString text) {
    text.chop(text.endsWith(u'\n') ? 1 : 0);
    const QString old = box.toPlainText();
    const qsizetype head = std::ranges::mismatch(old, std::as_const(text)).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.crbegin(), text.crend() - head).first -
        old.rbegin();
    if (head == old.size() && head == text.size()) {
        return;
    }
    if (head + tail < old.size() / 4) {
        box.setPlainText(text);
        return;
    }
    QTextCursor cursor(box.document());
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(head, text.size() - head - tail));
}

} // namespace

TextPanel::TextPanel(const Game& game, ProgramPlayer& program)
    : game_(game), program_(program), player_(program.player()), input_(new InputBox(*this)),
      expected_(outputBox(tr("Expected output"))), programs_(outputBox(tr("Your output"))),
      message_(wrappingLabel()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 12);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(5);
    input_->setAccessibleName(tr("Input"));
    input_->setUndoRedoEnabled(false);
    input_->setLineWrapMode(QPlainTextEdit::NoWrap);
    input_->setTabChangesFocus(true);
    input_->setMinimumSize(expected_->minimumSize());
    input_->setSizePolicy(expected_->sizePolicy());
    deferToWindow(input_);
    expectedHeading_ = plainLabel(expected_->accessibleName(), "heading");
    programsHeading_ = plainLabel(programs_->accessibleName(), "heading");
    inputHeading_ = plainLabel(tr("Input"), "heading");
    programsHeading_->hide();
    programs_->hide();
    arrange(false);
    input_->installEventFilter(this);
    message_->setObjectName("textMessage");
    message_->hide();

    connect(input_, &QPlainTextEdit::textChanged, this, &TextPanel::readTyping);
    catchUp_.setSingleShot(true);
    catchUp_.setInterval(150);
    connect(&catchUp_, &QTimer::timeout, this, &TextPanel::refresh);
    connect(&player_, &Player::changed, this, &TextPanel::follow);
    connect(&player_.preferences(), &Preferences::changed, this, &TextPanel::restyle);
    connect(&program, &ProgramPlayer::changed, this, &TextPanel::showProgramsOutput);
    restyle();
    refresh();
}

void TextPanel::arrange(bool stacks) {
    stacks_ = stacks;
    auto* grid = static_cast<QGridLayout*>(layout());
    const int outputRow = stacks ? 2 : 0;
    grid->addWidget(inputHeading_, 0, 0, 1, stacks ? 3 : 1);
    grid->addWidget(input_, 1, 0, 1, stacks ? 3 : 1);
    grid->addWidget(expectedHeading_, outputRow, stacks ? 0 : 1);
    grid->addWidget(expected_, outputRow + 1, stacks ? 0 : 1, 1, stacks ? 2 : 1);
    grid->addWidget(programsHeading_, outputRow, 2);
    grid->addWidget(programs_, outputRow + 1, 2);
    grid->addWidget(message_, 4, 0, 1, 3);
    grid->setRowStretch(1, 2);
    grid->setRowStretch(3, stacks ? 3 : 0);
}

void TextPanel::restyle() {
    const double usual = player_.preferences().textPixels();
    // It is the output that must be read whole, so it gets the larger share.
    const int outputColumns = static_cast<int>(columns_);
    const int inputColumns = std::min(outputColumns, 13);
    const int outputs = programs_->isHidden() ? 1 : 2;
    const auto fitting = [&](int inputs) {
        return (width() - 24 - 34 * (inputs + outputs)) /
               ((inputs * inputColumns + outputs * outputColumns) * codeCharacterWidth);
    };
    // Where there is the height, the input goes above the output before the text gets small.
    if (const bool stacks = fitting(1) < usual * 0.9 && height() >= usual * 16; stacks != stacks_) {
        arrange(stacks);
    }
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->setColumnStretch(0, (stacks_ ? outputColumns : inputColumns) + 3);
    grid->setColumnStretch(1, stacks_ ? 0 : outputColumns + 3);
    grid->setColumnStretch(2, outputs == 2 ? outputColumns + 3 : 0);
    input_->setFont(
        codeFont(std::floor(std::clamp(fitting(stacks_ ? 0 : 1), usual * (stacks_ ? 0.9 : 0.72), usual))));
    expected_->setFont(input_->font());
    programs_->setFont(input_->font());
}

void TextPanel::showProgramsOutput() {
    if (const bool isOpen = program_.program().isOpen(); isOpen == programs_->isHidden()) {
        programs_->setVisible(isOpen);
        programsHeading_->setVisible(isOpen);
        expectedHeading_->setText(isOpen ? tr("Expected") : expected_->accessibleName());
        restyle();
    }
    const std::optional<QString> output = program_.output();
    const QString text = output ? withErrors(*output, program_.errors()) : QString();

    if (text != programs_->toPlainText()) {
        programs_->setPlainText(text);
    }
}

void TextPanel::follow() {
    // Laying out a long text at every cell would make a drag stutter, so it waits for the pointer to pause.
    constexpr qsizetype longText = 1500;
    if (player_.isPreviewing() && inputShown_.size() + expectedShown_.size() > longText) {
        catchUp_.start();
    } else {
        catchUp_.stop();
        refresh();
    }
}

void TextPanel::refresh() {
    const Scene& scene = *player_.scene();
    const Frame frame = player_.frame();
    const QString hidden = scene.reasonToHideText(frame);
    const QString unknown = QStringLiteral("?");
    showExpected(hidden.isEmpty() && scene.isDecided(frame) ? scene.expectedText(scene.askedMove(frame.at))
                                                            : unknown);
    const QString input = hidden.isEmpty() ? scene.inputText(frame) : unknown;
    const bool sameScene = std::exchange(sceneShown_, player_.scene()) == player_.scene();
    if ((std::exchange(inputShown_, input) == input && (sameScene || !unreadable_)) || busy_) {
        return;
    }
    const QScopedValueRollback busy(busy_, true);
    const bool tooLong = input.size() > mostCharacters;
    input_->setReadOnly(tooLong || !hidden.isEmpty());
    updateText(*input_, tooLong ? input.left(input.lastIndexOf(u'\n', mostCharacters / 100)) : input);
    report(tooLong ? tr("The text is too long to edit here, so only its start is shown.") : hidden);
}

void TextPanel::showExpected(const QString& expected) {
    if (std::exchange(expectedShown_, expected) == expected) {
        return;
    }
    const int scrolled = expected_->verticalScrollBar()->value();
    updateText(*expected_, expected);
    // The change pushes the cursor along, and the view would follow it away from the first line.
    expected_->moveCursor(QTextCursor::Start);

    const bool sentence = !QStringView(expected).trimmed().contains(u'\n');

    expected_->verticalScrollBar()->setValue(scrolled);
    constexpr qsizetype mostColumns = 33;
    qsizetype columns = columns_;
    for (const QString& line : expected.left(sentence ? 0 : 200).split(u'\n')) {
        columns = std::max(columns, std::min(line.size(), mostColumns));
    }
    if (std::exchange(columns_, columns) != columns) {
        restyle();
    }
}

bool TextPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Text that cannot be read never reached the lesson, whose undo would take back some earlier edit
    // instead.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !unreadable_ || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        inputShown_.clear();
        refresh();
    }
    event->accept();
    return true;
}

void TextPanel::readTyping() {
    if (busy_) {
        return;
    }
    const QScopedValueRollback busy(busy_, true);
    try {
        const Reading reading = game_.read(input_->toPlainText().toStdString(), player_.scene().get());
        const ScenePtr scene = game_.retyped(reading.scenes.front(), *player_.scene(), player_.frame());
        report(reading.boardCount == 1
                   ? describe(reading)
                   : tr("This is the first of %L1 boards. Paste them on the board to add them all.")
                         .arg(reading.boardCount));
        if (scene->inputText({{scene->openingPosition()}}) != player_.scene()->inputText(player_.frame())) {
            emit typed({tr("Typing"), scene, scene->openingPosition()});
        }
        inputShown_ = player_.scene()->inputText(player_.frame());
    } catch (const InputError& error) {
        report(describe(error), error.position());
    }
}

void TextPanel::report(const QString& message, std::optional<TextPosition> errorAt) {
    unreadable_ = errorAt.has_value();
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock line = input_->document()->findBlockByNumber(errorAt ? errorAt->line - 1 : -1);
        errorAt && line.isValid()) {
        QTextCursor cursor(line);
        cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                            std::max(0, std::min(errorAt->column, line.length() - 1) - 1));
        cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor);
        QTextCharFormat format;
        format.setBackground(player_.preferences().theme().bad);
        format.setForeground(player_.preferences().theme().surface);
        marks.append({cursor, format});
    }
    input_->setExtraSelections(marks);
    if (message != message_->text()) {
        setRole(message_, errorAt ? "error" : "muted");
        message_->setText(message);
        message_->setVisible(!message.isEmpty());
    }
}

} // namespace chalkgrid::ui
