#include "ui/widgets/practice/quiz_page.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/practice/answer_input.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace chalkgrid::ui {

QuizPage::QuizPage(const Preferences& preferences, const ScenePtr& first)
    : player_(new Player(preferences, first)), board_(new BoardView(*player_)),
      rules_(new RulesPanel(*player_)), input_(new AnswerInput(*board_)), feedback_(wrappingLabel()),
      next_(largeButton(tr("Next question"), preferences)) {
    player_->alwaysConceal();
    setRole(rules_, "card");
    feedback_->setObjectName("feedback");

    auto* side = new QVBoxLayout;
    side->addWidget(rules_, 1);
    side->addWidget(&input_->writing(), 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(board_, 5);
    middle->addLayout(side, 3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(feedback_, 1);
    bottom->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(middle, 1);
    column->addWidget(verdict_ = new VerdictCard(*player_, VerdictCard::Reveal::Elsewhere));
    column->addWidget(input_);
    column->addLayout(bottom);
    // Last, so that it outlives the widgets that show it.
    player_->setParent(this);

    connect(rules_, &RulesPanel::lineChosen, input_, &AnswerInput::chooseLine);
    connect(input_, &AnswerInput::answered, this, &QuizPage::take);
    connect(next_, &QPushButton::clicked, this, &QuizPage::done);
}

void QuizPage::ask(const Drill& drill, const QString& onward) {
    drill_ = drill;
    verdict_->lead(std::nullopt);
    QString how = input_->ask(drill);
    const bool hasLines = !drill.slide.posed && drill.slide.scene().statement().isEmpty();
    if (hasLines) {
        how += u' ' + tr("Or click the line that decides.");
    }
    rules_->setVisible(!drill.slide.posed);
    rules_->setLinesClickable(hasLines);
    showFeedback(*feedback_, how, Tone::Neutral, player_->preferences());
    next_->setText(onward);
    next_->setEnabled(false);
}

void QuizPage::excuse(const QString& words) {
    input_->clear();
    showFeedback(*feedback_, words, Tone::Neutral, player_->preferences());
    next_->setEnabled(true);
}

void QuizPage::take(const Response& response) {
    input_->reveal(drill_);
    verdict_->lead(AnswerInput::leadFor(response));
    rules_->setLinesClickable(false);
    showFeedback(*feedback_, AnswerInput::feedbackOn(drill_, response),
                 !response.isRight   ? Tone::Neutral
                 : *response.isRight ? Tone::Good
                                     : Tone::Bad,
                 player_->preferences());
    next_->setEnabled(true);
    next_->setFocus();
    emit answered(drill_, response);
}

void QuizPage::resizeEvent(QResizeEvent* /*event*/) {
    rules_->setScale(std::max(1.0, height() / 620.0));
}

} // namespace chalkgrid::ui
