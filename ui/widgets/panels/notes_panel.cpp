#include "ui/widgets/panels/notes_panel.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/question_form.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace chalkgrid::ui {
namespace {

/// toPlainText would turn no-break spaces into plain ones.
QString textIn(const QPlainTextEdit& edit) {
    return edit.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

} // namespace

NotesPanel::NotesPanel(Lesson& lesson, const Game& game, const Player& player)
    : lesson_(lesson), game_(game), player_(player), title_(new QLineEdit), notes_(new QPlainTextEdit),
      hidden_(wrappingLabel(tr("The notes are hidden with the answer."), "well")),
      question_(new QuestionForm(lesson, game)) {
    setRole(title_, "field");
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("Give this board a title to keep it"));
    notes_->setAccessibleName(tr("Notes"));
    notes_->setPlaceholderText(tr("Notes, which only you see while you present"));
    notes_->setMinimumHeight(40);
    notes_->setUndoRedoEnabled(false);
    notes_->setTabChangesFocus(true);
    hidden_->setAlignment(Qt::AlignTop);
    deferToWindow(title_);
    deferToWindow(notes_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(title_);
    column->addWidget(notes_, 1);
    column->addWidget(hidden_, 1);
    column->addWidget(question_);

    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& title) { lesson_.setTitle(game_, title, Lesson::Streak::Title); });
    connect(notes_, &QPlainTextEdit::textChanged, this, [this] { lesson_.setNotes(game_, textIn(*notes_)); });
    connect(&lesson, &Lesson::boardsChanged, this, &NotesPanel::refresh);
    connect(&lesson, &Lesson::showBoard, this, &NotesPanel::refresh);
    connect(&player, &Player::changed, this, &NotesPanel::concealNotes);
    refresh();
    concealNotes();
}

void NotesPanel::refresh() {
    const Entry& entry = lesson_.current(game_);
    if (title_->text() != entry.title) {
        title_->setText(entry.title);
    }
    if (textIn(*notes_) != entry.notes) {
        const QSignalBlocker blocker(notes_);
        notes_->setPlainText(entry.notes);
    }
}

void NotesPanel::concealNotes() {
    const Frame frame = player_.frame();
    const bool conceal = frame.concealed && !player_.scene()->isDecided(frame);
    notes_->setVisible(!conceal);
    question_->setVisible(!conceal);
    hidden_->setVisible(conceal);
}

} // namespace chalkgrid::ui
