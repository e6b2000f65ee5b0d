#include "ui/widgets/practice/practice_window.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/practice/hunt_page.h"
#include "ui/widgets/practice/quiz_page.h"
#include "ui/widgets/practice/review_page.h"
#include "ui/widgets/program/permission.h"

#include <QBoxLayout>
#include <QRandomGenerator>
#include <QStackedWidget>

namespace chalkgrid::ui {

PracticeWindow::PracticeWindow(const Material& material, Session& session, QWidget* parent)
    : QDialog(parent), session_(session), like_(session.player().scene()), folder_(material.folder),
      lesson_(problemsOf(material.slides)), random_(QRandomGenerator::global()->generate64()),
      modes_(new Segments(tr("What to practise"), {tr("This lesson"), tr("Endless"), tr("Catch the bug")})),
      score_(plainLabel()), finish_(toolButton(tr("Finish"), tr("Stop here, and see the result"))),
      pages_(new QStackedWidget), quiz_(new QuizPage(session.preferences(), like_)),
      review_(new ReviewPage(sheet_, session.preferences(), material.lesson, material.folder)),
      roundPage_(quiz_) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Practice"));
    setRole(this, "stage");
    resize(parent->size() * 0.92);
    score_->setObjectName("score");
    score_->setFont(textFont(session.preferences().textPixels() * 1.2, QFont::DemiBold));
    QPushButton* leave = toolButton(tr("Leave"));
    pages_->addWidget(quiz_);
    pages_->addWidget(review_);

    auto* top = new QHBoxLayout;
    top->addWidget(modes_);
    top->addStretch();
    top->addWidget(score_);
    top->addSpacing(12);
    top->addWidget(finish_);
    top->addWidget(leave);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(pages_, 1);

    connect(modes_, &Segments::chosen, this, [this](int mode) { choose(static_cast<Mode>(mode)); });
    connect(finish_, &QPushButton::clicked, this, &PracticeWindow::review);
    connect(leave, &QPushButton::clicked, this, &PracticeWindow::close);
    connect(quiz_, &QuizPage::answered, this, &PracticeWindow::record);
    connect(quiz_, &QuizPage::done, this, &PracticeWindow::ask);
    connect(review_, &ReviewPage::retryWanted, this, &PracticeWindow::retry);
    connect(review_, &ReviewPage::restartWanted, this, &PracticeWindow::begin);

    // An example that only keeps the tab from being empty is no lesson to practise.
    const Slide& first = material.slides.front();
    const bool isLesson = !lesson_.empty() && (material.slides.size() > 1 || first.board.index > 0 ||
                                               first.entry.hasWordsToKeep());
    mode_ = quizMode_ = isLesson ? Mode::Lesson : Mode::Endless;
    modes_->setCurrent(static_cast<int>(mode_));
    modes_->setOffered(static_cast<int>(Mode::Lesson), !lesson_.empty());
    begin();
}

Player& PracticeWindow::player() const {
    return quiz_->player();
}

void PracticeWindow::choose(Mode mode) {
    if (mode == Mode::Hunt && hunt_ == nullptr) {
        const QString reason = session_.game().reasonAgainstHunt();
        if (!reason.isEmpty()) {
            showError(this, reason, {});
        }
        if (!reason.isEmpty() || !askToRunSolution(session_, this)) {
            modes_->setCurrent(static_cast<int>(mode_));
            return;
        }
        pages_->addWidget(hunt_ = new HuntPage(session_.game(), session_.preferences(), folder_));
        connect(hunt_, &HuntPage::scoreChanged, this, &PracticeWindow::showScore);
    }
    mode_ = mode;
    if (mode != Mode::Hunt && std::exchange(quizMode_, mode) != mode) {
        begin();
    }
    showScore();
}

void PracticeWindow::begin() {
    sheet_ = {};
    retrying_.reset();
    ask();
}

std::optional<Drill> PracticeWindow::drawDrill() {
    const Game& game = session_.game();
    const auto draw = [&game, like = like_, seed = random_.next()](const StopToken& stop) {
        Random draws(seed);
        return withAnswer(game.acceptedBoard(*like, draws, stop), stop);
    };
    const ScenePtr scene =
        game.abilities().answersAtOnce
            ? draw({})
            : resultUnlessStopped(parentWidget(), tr("Finding a board…"), draw).value_or(like_);
    const int move = scene->askedMove({scene->openingPosition()});
    return scene->knowsAnswer() && scene->ruleCount(move) > 0 ? std::optional(Drill{{{&game}, {scene}}, move})
                                                              : std::nullopt;
}

void PracticeWindow::ask() {
    const std::size_t asked = sheet_.rows().size();
    const std::size_t left = retrying_                   ? retrying_->size()
                             : quizMode_ == Mode::Lesson ? lesson_.size() - asked
                                                         : SIZE_MAX;
    if (left == 0) {
        review();
        return;
    }
    roundPage_ = quiz_;
    showScore();
    const std::optional<Drill> drill = retrying_                   ? sheet_.rows()[retrying_->front()].drill
                                       : quizMode_ == Mode::Lesson ? lesson_[asked]
                                                                   : drawDrill();
    drill ? quiz_->ask(*drill, left == 1 ? tr("See the result") : tr("Next question"))
          : quiz_->excuse(tr("No board with a known answer was found."));
}

void PracticeWindow::record(const Drill& drill, const Response& response) {
    if (retrying_) {
        sheet_.retry(retrying_->front(), response);
        retrying_->pop_front();
    } else {
        sheet_.add(drill, response);
    }
    showScore();
}

void PracticeWindow::review() {
    roundPage_ = review_;
    showScore();
    review_->refresh();
}

void PracticeWindow::retry() {
    const std::vector<std::size_t> missed = sheet_.missed();
    retrying_.emplace(missed.begin(), missed.end());
    ask();
}

void PracticeWindow::showScore() {
    pages_->setCurrentWidget(mode_ == Mode::Hunt ? hunt_ : roundPage_);
    finish_->setVisible(pages_->currentWidget() == quiz_);
    finish_->setEnabled(!sheet_.rows().empty());
    const QString score =
        (mode_ == Mode::Lesson ? tr("Score: %1 of %2, with %n to go|Score: %1 of %2, with %n to go", nullptr,
                                    static_cast<int>(lesson_.size() - sheet_.rows().size()))
                               : tr("Score: %1 of %2"))
            .arg(sheet_.rightCount())
            .arg(sheet_.judgedCount());
    score_->setText(mode_ == Mode::Hunt     ? hunt_->score()
                    : roundPage_ == review_ ? QString()
                    : retrying_             ? tr("Retrying, with %n to go|Retrying, with %n to go", nullptr,
                                                 static_cast<int>(retrying_->size()))
                                            : score);
}

} // namespace chalkgrid::ui
