#include "ui/panels/text_panel.h"

#include "ui/look/controls.h"

#include <QGridLayout>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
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

TextPanel::TextPanel(const Game& game, Player& player)
    : game_(game), player_(player), input_(new InputBox(*this)), expected_(new QPlainTextEdit),
      message_(wrappingLabel()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 12);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(5);
    int column = 0;
    for (const auto& [box, name] :
         {std::pair(input_, tr("Input")), std::pair(expected_, tr("Expected output"))}) {
        box->setAccessibleName(name);
        box->setUndoRedoEnabled(false);
        box->setLineWrapMode(QPlainTextEdit::NoWrap);
        box->setTabChangesFocus(true);
        box->setMinimumSize(60, 50);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        leaveWindowKeysAlone(box);
        grid->addWidget(plainLabel(name, "heading"), 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->setRowStretch(1, 1);
    grid->addWidget(message_, 2, 0, 1, 2);
    expected_->setReadOnly(true);
    message_->setObjectName("textMessage");
    message_->hide();

    connect(input_, &QPlainTextEdit::textChanged, this, &TextPanel::readTyping);
    catchUp_.setSingleShot(true);
    catchUp_.setInterval(150);
    connect(&catchUp_, &QTimer::timeout, this, &TextPanel::refresh);
    connect(&player, &Player::changed, this, &TextPanel::follow);
    connect(&player.preferences(), &Preferences::changed, this, &TextPanel::restyle);
    restyle();
    refresh();
}

void TextPanel::restyle() {
    constexpr double characterWidth = 0.61;
    const double usual = player_.preferences().textPixels();
    const double fitting = (width() / 2.0 - 42) / (static_cast<double>(columns_) * characterWidth);
    input_->setFont(codeFont(std::floor(std::clamp(fitting, usual * 0.72, usual))));
    expected_->setFont(input_->font());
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
    const QString expected =
        scene.isDecided(frame) ? scene.expectedText(scene.askedMove(frame.at)) : QStringLiteral("?");
    if (expected != expectedShown_) {
        expectedShown_ = expected;
        updateText(*expected_, expected);
        constexpr qsizetype mostColumns = 17;
        if (const qsizetype columns = std::min(expected.indexOf(u'\n'), mostColumns); columns > columns_) {
            columns_ = columns;
            restyle();
        }
    }
    const QString input = scene.inputText(frame);
    if (std::exchange(inputShown_, input) == input || busy_) {
        return;
    }
    const QScopedValueRollback busy(busy_, true);
    const bool tooLong = input.size() > mostCharacters;
    input_->setReadOnly(tooLong);
    updateText(*input_, tooLong ? input.left(input.lastIndexOf(u'\n', mostCharacters / 100)) : input);
    report(tooLong ? tr("The text is too long to edit here, so only its start is shown.") : QString());
}

void TextPanel::readTyping() {
    if (busy_) {
        return;
    }
    const QScopedValueRollback busy(busy_, true);
    try {
        const Reading reading = game_.read(input_->toPlainText().toStdString(), player_.scene().get());
        const ScenePtr scene = reading.scenes.front();
        report(reading.scenes.size() == 1
                   ? describe(reading.notes)
                   : tr("This is the first of %1 boards. Paste them on the board to add them all.")
                         .arg(reading.scenes.size()));
        if (scene->inputText({{scene->openingPosition()}}) != player_.scene()->inputText(player_.frame())) {
            emit typed({tr("Typing"), scene, scene->openingPosition()});
        }
        inputShown_ = player_.scene()->inputText(player_.frame());
    } catch (const InputError& error) {
        report(describe(error), error.position());
    }
}

void TextPanel::report(const QString& message, std::optional<TextPosition> errorAt) {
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
