#include "ui/widgets/present/practice_window.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/verdict_card.h"

#include <QBoxLayout>
#include <QRandomGenerator>

namespace chalkgrid::ui {

PracticeWindow::PracticeWindow(const Entries& boards, const Game& game, const Player& like, QWidget* parent)
    : QDialog(parent), game_(game), like_(like.scene()), random_(QRandomGenerator::global()->generate64()),
      player_(new Player(like.preferences(), like_)), board_(new BoardView(*player_)),
      choices_(new FlowLayout), feedback_(wrappingLabel()), score_(plainLabel()), next_(new QPushButton) {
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
    middle->addWidget(rules, 3);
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
    ask();
}

void PracticeWindow::ask() {
    Task task;
    if (endless_) {
        task.scene = game_.practiceBoard(*like_, random_);
        task.move = task.scene->askedMove({task.scene->openingPosition()});
    } else {
        task = lessonTasks_[asked_];
    }
    player_->setScene(task.scene, task.scene->restAsking(task.move).move);
    open_ = task.scene->question(task.move);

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
    feedback_->setStyleSheet({});
    const QString how = open_->takesCell ? tr("Click a cell, or the button.") : tr("Choose an answer.");
    feedback_->setText((open_->given + u' ' + how).trimmed());
    next_->setText(tr("Next question"));
    next_->setEnabled(false);
    board_->pointAt(board_->cellCursor());
    board_->setFocus();
    showScore();
}

void PracticeWindow::chooseCell(Cell cell) {
    if (open_ && open_->takesCell) {
        answer(cell == open_->rightCell);
    }
}

void PracticeWindow::answer(bool right) {
    const Question question = *std::exchange(open_, std::nullopt);
    const int move = player_->scene()->askedMove(player_->frame().at);
    player_->goTo({move, player_->scene()->ruleCount(move) - 1}, true, true);
    ++asked_;
    right_ += right ? 1 : 0;
    for (int i = 0; i < choices_->count(); ++i) {
        choices_->itemAt(i)->widget()->setEnabled(false);
    }
    QString words = right ? tr("Right.")
                          : tr("Not this time: it is %1.")
                                .arg(question.rightCell ? Scene::nameOf(*question.rightCell)
                                                        : question.choices[question.rightChoice]);
    if (!endless_ && asked_ == std::ssize(lessonTasks_)) {
        words += u' ' + tr("That was the last question: you got %1 of %2.").arg(right_).arg(asked_);
        next_->setText(tr("Start again"));
    }
    feedback_->setText(words);
    feedback_->setStyleSheet("color: " +
                             player_->preferences().theme().colourOf(right ? Tone::Good : Tone::Bad).name());
    next_->setEnabled(true);
    next_->setFocus();
    showScore();
}

void PracticeWindow::showScore() {
    const QString score = tr("Score: %1 of %2").arg(right_).arg(asked_);
    score_->setText(endless_ ? score
                             : tr("%1, with %2 to go").arg(score).arg(std::ssize(lessonTasks_) - asked_));
}

} // namespace chalkgrid::ui
