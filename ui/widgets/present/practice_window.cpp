#include "ui/widgets/present/practice_window.h"

#include "ui/runner/check_error.h"
#include "ui/runner/task.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/verdict_card.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QRandomGenerator>

namespace chalkgrid::ui {

PracticeWindow::PracticeWindow(const Entries& boards, const Game& game, const Player& like, QWidget* parent)
    : QDialog(parent), game_(game), like_(like.scene()), random_(QRandomGenerator::global()->generate64()),
      player_(new Player(like.preferences(), like_)), board_(new BoardView(*player_)),
      choices_(new FlowLayout), writing_(new QPlainTextEdit), feedback_(wrappingLabel()),
      score_(plainLabel()), next_(new QPushButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Practice: %1").arg(game.title()));
    setRole(this, "stage");
    resize(parent->size() * 0.92);
    player_->alwaysConceal();
    for (const Entry& entry : boards) {
        for (const int move : entry.scene->questionMoves()) {
            lessonTasks_.push_back({entry.scene, move});
        }
    }

    auto* source = new Segments(tr("Where the questions come from"), {tr("This lesson"), tr("Endless")});
    QPushButton* leave = toolButton(tr("Leave"));
    score_->setObjectName("score");
    feedback_->setObjectName("feedback");
    const QFont large = textFont(like.preferences().textPixels() * 1.2, QFont::DemiBold);
    score_->setFont(large);
    feedback_->setFont(large);
    setRole(next_, "choice");
    next_->setFont(large);
    auto* top = new QHBoxLayout;
    top->addWidget(source);
    top->addStretch();
    top->addWidget(score_);
    top->addSpacing(12);
    top->addWidget(leave);
    auto* middle = new QHBoxLayout;
    middle->addWidget(board_, 5);
    auto* rules = new RulesPanel(*player_);
    setRole(rules, "card");
    rules->setScale(std::max(1.0, height() / 680.0));
    writing_->setAccessibleName(tr("Your answer"));
    writing_->setPlaceholderText(tr("Your answer"));
    writing_->setFont(codeFont(large.pixelSize()));
    writing_->setLineWrapMode(QPlainTextEdit::NoWrap);
    writing_->setTabChangesFocus(true);
    auto* side = new QVBoxLayout;
    side->addWidget(rules, 1);
    side->addWidget(writing_, 1);
    middle->addLayout(side, 3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(feedback_, 1);
    bottom->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(top);
    column->addLayout(middle, 1);
    column->addWidget(new VerdictCard(*player_, VerdictCard::Reveal::Elsewhere));
    column->addLayout(choices_);
    column->addLayout(bottom);
    // Last, so that it outlives the widgets that show it.
    player_->setParent(this);

    connect(source, &Segments::chosen, this, [this](int choice) {
        if (endless_ != (choice == 1)) {
            begin(!endless_);
        }
    });
    connect(writing_, &QPlainTextEdit::textChanged, this, [this] {
        if (open_ && open_->written && open_->written->marksOf) {
            player_->setMarks(open_->written->marksOf(writing_->toPlainText()));
        }
    });
    connect(leave, &QPushButton::clicked, this, &PracticeWindow::close);
    connect(board_, &BoardView::cellChosen, this, &PracticeWindow::chooseCell);
    connect(next_, &QPushButton::clicked, this,
            [this] { endless_ || asked_ < std::ssize(lessonTasks_) ? ask() : begin(false); });
    // One lone board is no lesson to practise.
    const bool endless = boards.size() < 2 || lessonTasks_.empty();
    source->setCurrent(endless ? 1 : 0);
    source->setEnabled(!lessonTasks_.empty());
    begin(endless);
}

void PracticeWindow::begin(bool endless) {
    endless_ = endless;
    asked_ = 0;
    right_ = 0;
    unjudged_ = 0;
    ask();
}

void PracticeWindow::ask() {
    Task task;
    if (endless_) {
        const auto draw = [&game = game_, like = like_, seed = random_.next()](const std::stop_token& stop) {
            Random draws(seed);
            return withAnswer(game.acceptedBoard(*like, draws, stop), stop);
        };
        task.scene = game_.exercise() == nullptr
                         ? draw({})
                         : resultUnlessStopped(parentWidget(), tr("Finding a board…"), draw).value_or(like_);
        task.move = task.scene->askedMove({task.scene->openingPosition()});
    } else {
        task = lessonTasks_[asked_];
    }
    player_->setScene(task.scene, task.scene->restAsking(task.move).move);
    const bool asks = task.scene->knowsAnswer() && task.scene->ruleCount(task.move) > 0;
    open_ = asks ? task.scene->question(task.move) : Question();
    writing_->setVisible(open_->written.has_value());
    writing_->setReadOnly(false);
    writing_->setPlainText(open_->written ? open_->written->start : QString());

    while (const std::unique_ptr<QLayoutItem> old{choices_->takeAt(0)}) {
        delete old->widget();
    }
    for (int choice = 0; choice < open_->choices.size(); ++choice) {
        auto* button = new QPushButton(open_->choices[choice]);
        setRole(button, "choice");
        button->setFont(score_->font());
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, choice] { answer(choice == open_->rightChoice); });
        choices_->addWidget(button);
    }
    if (open_->written) {
        auto* check = new QPushButton(tr("Check my answer"));
        setRole(check, "choice");
        check->setFont(score_->font());
        check->setShortcut(Qt::CTRL | Qt::Key_Return);
        connect(check, &QPushButton::clicked, this, &PracticeWindow::judgeWriting);
        choices_->addWidget(check);
    }
    feedback_->setStyleSheet({});
    const QString how = !asks              ? tr("No board with a known answer was found.")
                        : open_->written   ? open_->written->how
                        : open_->takesCell ? tr("Click a cell, or the button.")
                                           : tr("Choose an answer.");
    feedback_->setText((open_->given + u' ' + how).trimmed());
    next_->setText(tr("Next question"));
    next_->setEnabled(!asks);
    board_->pointAt(board_->cellCursor());
    open_->written ? writing_->setFocus() : board_->setFocus();
    showScore();
}

void PracticeWindow::chooseCell(Cell cell) {
    if (open_ && open_->takesCell) {
        answer(cell == open_->rightCell);
    } else if (open_ && open_->written && open_->written->withClick) {
        writing_->setPlainText(open_->written->withClick(writing_->toPlainText(), cell));
    }
}

void PracticeWindow::judgeWriting() {
    const check::Case asked = game_.caseOf(*player_->scene(), player_->frame());
    const std::string written = writing_->toPlainText().toStdString();
    if (open_->written->isPlainlyRight(writing_->toPlainText())) {
        answer(true);
        return;
    }
    try {
        const auto verdict = resultUnlessStopped(
            this, tr("Judging…"), [&game = game_, asked, written](const std::stop_token& stop) {
                check::Run run{.output = written};
                const bool isRight = game.task().exerciseUntil(stop).judge({&asked}, run);
                return std::pair(isRight, QString::fromStdString(run.cause));
            });
        if (verdict) {
            answer(verdict->first, verdict->second);
        }
    } catch (const CheckError& error) {
        answer(std::nullopt, error.message);
    }
}

void PracticeWindow::answer(std::optional<bool> right, const QString& why) {
    const Question question = *std::exchange(open_, std::nullopt);
    const int move = player_->scene()->askedMove(player_->frame().at);
    player_->goTo({move, player_->scene()->ruleCount(move) - 1}, true, true);
    ++asked_;
    right_ += right == true ? 1 : 0;
    unjudged_ += right ? 0 : 1;
    writing_->setReadOnly(true);
    player_->setMarks(nullptr);
    for (int i = 0; i < choices_->count(); ++i) {
        choices_->itemAt(i)->widget()->setEnabled(false);
    }
    QString words = !right   ? tr("Compare your answer with this one; it is not scored. %1").arg(why)
                    : *right ? tr("Right.")
                    : question.written
                        ? tr("Not this time. %1").arg(why).trimmed()
                        : tr("Not this time: it is %1.")
                              .arg(question.rightCell ? Scene::nameOf(*question.rightCell)
                                                      : question.choices[question.rightChoice]);
    if (!endless_ && asked_ == std::ssize(lessonTasks_)) {
        words +=
            u' ' + tr("That was the last question: you got %1 of %2.").arg(right_).arg(asked_ - unjudged_);
        next_->setText(tr("Start again"));
    }
    feedback_->setText(words);
    feedback_->setStyleSheet("color: " + player_->preferences()
                                             .theme()
                                             .colourOf(!right   ? Tone::Neutral
                                                       : *right ? Tone::Good
                                                                : Tone::Bad)
                                             .name());
    next_->setEnabled(true);
    next_->setFocus();
    showScore();
}

void PracticeWindow::showScore() {
    const QString score = tr("Score: %1 of %2").arg(right_).arg(asked_ - unjudged_);
    score_->setText(endless_ ? score
                             : tr("%1, with %2 to go").arg(score).arg(std::ssize(lessonTasks_) - asked_));
}

} // namespace chalkgrid::ui
