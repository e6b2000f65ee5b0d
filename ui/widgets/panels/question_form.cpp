#include "ui/widgets/panels/question_form.h"

#include "ui/model/lesson/slide.h"
#include "ui/widgets/look/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace chalkgrid::ui {

QuestionForm::QuestionForm(Lesson& lesson, const Game& game)
    : lesson_(lesson), game_(game), topic_(new QComboBox), question_(new QLineEdit), answer_(new QLineEdit),
      steps_(new QComboBox) {
    topic_->addItems({tr("What the rules do"), game.analysisTopic()});
    steps_->addItems({tr("As set in Present"), tr("Step through them"), tr("Skip to the answer")});
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(5);
    const auto add = [&](const QString& name, QWidget* field) {
        field->setAccessibleName(name);
        field->setMinimumHeight(fontMetrics().height() + 11);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        deferToWindow(field);
        form->addRow(plainLabel(name, "heading"), field);
    };
    add(tr("Ask about"), topic_);
    add(tr("Question"), question_);
    add(tr("Answer"), answer_);
    add(tr("Rules"), steps_);
    form->setRowVisible(topic_, game.hasAnalysis());
    form->setRowVisible(steps_, game.abilities().listsRules);
    for (const auto& [field, streak] :
         {std::pair(question_, Lesson::Streak::Question), std::pair(answer_, Lesson::Streak::Answer)}) {
        setRole(field, "field");
        connect(field, &QLineEdit::textEdited, this, [this, streak = streak] { commit(streak); });
    }
    for (const QComboBox* box : {topic_, steps_}) {
        connect(box, &QComboBox::activated, this, [this] { commit(Lesson::Streak::None); });
    }
    connect(&lesson, &Lesson::boardsChanged, this, &QuestionForm::refresh);
    connect(&lesson, &Lesson::showBoard, this, &QuestionForm::refresh);
}

void QuestionForm::commit(Lesson::Streak streak) {
    const int steps = steps_->currentIndex();
    lesson_.setAsking(game_,
                      {question_->text(), answer_->text(), topic_->currentIndex() == 1,
                       steps == 0 ? std::nullopt : std::optional(steps == 1)},
                      streak);
}

void QuestionForm::refresh() {
    if (!isVisible()) {
        return;
    }
    const Asking& asking = lesson_.current(game_).asking;
    topic_->setCurrentIndex(asking.isAboutAnalysis ? 1 : 0);
    steps_->setCurrentIndex(!asking.stepsRules ? 0 : *asking.stepsRules ? 1 : 2);
    steps_->setEnabled(asking.isAboutMoves() || asking.isAboutAnalysis);
    steps_->setItemText(1,
                        asking.isAboutAnalysis ? tr("Step through the analysis") : tr("Step through them"));
    for (const auto& [field, text] :
         {std::pair(question_, asking.question), std::pair(answer_, asking.answer)}) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }

    const Slide usual{
        {&game_},
        {.scene = lesson_.current(game_).scene, .asking = {.isAboutAnalysis = asking.isAboutAnalysis}}};
    analysis_.start([this, usual](BackgroundJob::Run& run) {
        const Slide slide = posed(withAnswers({usual}, run.stop()), run.stop()).front();
        const std::vector<int> moves = slide.posed ? std::vector{0} : slide.questionMoves();
        return
            [this,
             question = moves.empty() ? tr("This board asks nothing") : slide.question(moves.front()).prompt,
             answer = moves.empty() ? QString() : slide.answer(moves.front()).headline] {
                showUsual(question, answer);
            };
    });
}

void QuestionForm::showUsual(const QString& question, const QString& answer) {
    question_->setPlaceholderText(question);
    answer_->setPlaceholderText(answer);
    question_->setToolTip(asToolTip(tr("Your own words, in place of: %1").arg(question)));
    answer_->setToolTip(
        asToolTip(tr("Leave it empty for the answer that Chalkgrid works out: %1").arg(answer)));
}

} // namespace chalkgrid::ui
