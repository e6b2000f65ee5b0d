#include "ui/widgets/practice/hunt_page.h"

#include "ui/base/translation.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/runner/system/check_error.h"
#include "ui/widgets/board/board_input.h"
#include "ui/widgets/board/game_controls.h"
#include "ui/widgets/check/case_view.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/panels/size_menu.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/practice/answer_input.h"
#include "ui/widgets/practice/quarry_list.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QPlainTextEdit>
#include <QRandomGenerator>

namespace chalkgrid::ui {

HuntPage::HuntPage(const Game& game, const Preferences& preferences, QString folder)
    : game_(game), folder_(std::move(folder)), random_(QRandomGenerator::global()->generate64()),
      hunt_(new BugHunt(game, random_)), drawn_{game.blank(*game.examples().at(game.openingExample()).scene)},
      player_(new Player(preferences, drawn_.back())), editor_(game.createEditor(*player_)),
      canvas_(new BoardInput(*editor_)), board_(new BoardView(*player_)), stage_(new QStackedWidget),
      verdict_(new VerdictCard(*player_, VerdictCard::Reveal::Elsewhere)), input_(new AnswerInput(*board_)),
      quarry_(new QuarryList(*hunt_, preferences)), feedback_(wrappingLabel()),
      proceed_(largeButton({}, preferences)) {
    player_->alwaysConceal();
    canvas_->ignorePlaybackKeys();
    feedback_->setObjectName("huntFeedback");
    stage_->addWidget(createDrawing());
    stage_->addWidget(board_);
    quarry_->layout()->addWidget(createSaveButton());

    auto* side = new QVBoxLayout;
    side->addWidget(quarry_, 1);
    side->addWidget(&input_->writing(), 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(stage_, 5);
    middle->addLayout(side, 2);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(feedback_, 1);
    bottom->addWidget(proceed_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(middle, 1);
    column->addWidget(verdict_);
    column->addWidget(input_);
    column->addLayout(bottom);
    // Last, so that they outlive the widgets that show them.
    player_->setParent(this);
    hunt_->setParent(this);

    connect(editor_, &Editor::edited, this, [this](const Edit& edit) {
        drawn_.push_back(edit.scene);
        showDrawn(edit.arrival);
    });
    connect(input_, &AnswerInput::answered, this, &HuntPage::take);
    connect(proceed_, &QPushButton::clicked, this, &HuntPage::proceed);
    connect(quarry_, &QuarryList::caughtChosen, this, [this](int program) { showCatch(program); });
    connect(quarry_, &QuarryList::boardGiven, this, &HuntPage::draw);
    connect(hunt_, &BugHunt::changed, this, &HuntPage::scoreChanged);
    hunt_->findPar();
    showDrawn(Arrival::Open);
}

QWidget* HuntPage::createDrawing() {
    auto* tools = new FlowLayout;
    // Only a script needs a second mode: walls and played moves are no part of a test.
    if (drawn_.back()->subject() == Subject::LastMove) {
        auto* modes = new Segments(tr("What the mouse does on the board"), editor_->modes());
        connect(modes, &Segments::chosen, editor_, &Editor::setMode);
        tools->addWidget(modes);
    }
    auto* size = new SizeMenu(game_, *player_);
    connect(size, &SizeMenu::sizeChosen, editor_, &Editor::resize);
    tools->addWidget(buttonFor(size));
    QPushButton* clear = toolButton(tr("Clear"));
    connect(clear, &QPushButton::clicked, editor_, &Editor::clear);
    tools->addWidget(clear);
    QPushButton* undo = toolButton(tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    connect(undo, &QPushButton::clicked, this, [this] {
        drawn_.resize(std::max<std::size_t>(1, drawn_.size() - 1));
        showDrawn(Arrival::Open);
    });
    tools->addWidget(undo);
    QLabel* hint = wrappingLabel(editor_->hint(), "muted");
    connect(editor_, &Editor::modeChanged, hint, [this, hint] { hint->setText(editor_->hint()); });

    auto* row = new QHBoxLayout;
    row->addWidget(canvas_, 1);
    if (QWidget* panel = controlsOf(*editor_).createSidePanel()) {
        row->addWidget(panel);
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addLayout(row, 1);
    column->addWidget(hint);
    return page;
}

QWidget* HuntPage::createSaveButton() {
    auto* menu = new QMenu(tr("Save the tests"));
    menu->addAction(tr("As a &Lesson…"), this, &HuntPage::saveLesson);
    menu->addAction(tr("As Test &Files…"), this, &HuntPage::saveTestFiles);
    QPushButton* button = buttonFor(menu);
    button->setEnabled(false);
    connect(hunt_, &BugHunt::changed, button,
            [this, button] { button->setEnabled(!hunt_->tests().empty()); });
    return button;
}

QString HuntPage::score() const {
    const QString score = tr("Caught: %1 of %2 · Boards: %3")
                              .arg(hunt_->caughtCount())
                              .arg(hunt_->quarry().size())
                              .arg(hunt_->boardsUsed());
    const std::optional<int> fewest = hunt_->fewestKnown();
    return fewest                  ? tr("%1 · Fewest known: %2").arg(score).arg(*fewest)
           : hunt_->isFindingPar() ? tr("%1 · Fewest known: …").arg(score)
                                   : score;
}

void HuntPage::draw(const ScenePtr& scene) {
    drawn_.push_back(scene);
    showDrawn(Arrival::Open);
    setPhase(Phase::Drawing, tr("This board catches it. Test with it."));
}

void HuntPage::showDrawn(Arrival arrival) {
    const ScenePtr scene = drawn_.back();
    player_->setScene(scene, scene->openingPosition(), arrival == Arrival::Animate ? arrival : Arrival::Open);
    // A script's last move is part of what is being drawn.
    if (scene->subject() == Subject::LastMove) {
        player_->reveal();
    }
    setPhase(Phase::Drawing, tr("Draw a board on which a wrong program might slip."));
    if (!isAncestorOf(QApplication::focusWidget()) || QApplication::focusWidget() == proceed_) {
        canvas_->setFocus();
    }
}

void HuntPage::setPhase(Phase phase, const QString& words, Tone tone) {
    phase_ = phase;
    if (phase == Phase::Drawing) {
        verdict_->lead(std::nullopt);
        quarry_->selectOneAtLarge();
        input_->clear();
    }
    stage_->setCurrentIndex(phase == Phase::Drawing ? 0 : 1);
    verdict_->setVisible(phase != Phase::Drawing);
    input_->setVisible(phase == Phase::Answering);
    proceed_->setText(phase == Phase::Drawing     ? tr("Test with this board")
                      : phase == Phase::Answering ? tr("Back to drawing")
                                                  : tr("Draw the next board"));
    showFeedback(*feedback_, words, tone, player_->preferences());
    if (phase == Phase::Outcome) {
        proceed_->setFocus();
    }
}

void HuntPage::proceed() {
    phase_ == Phase::Drawing ? beginTest() : showDrawn(Arrival::Open);
}

void HuntPage::beginTest() {
    const std::optional<ScenePtr> scene = resultUnlessStopped(
        window(), tr("Working out the answer…"),
        [drawn = drawn_.back()](const StopToken& stop) { return withAnswer(drawn, stop); });
    if (!scene) {
        return;
    }
    if (const QString reason = hunt_->reasonToRefuse(**scene); !reason.isEmpty()) {
        setPhase(Phase::Drawing, reason, Tone::Bad);
        return;
    }
    drills_.clear();
    for (const int move : BugHunt::movesToAnswer(**scene)) {
        drills_.push_back({{{&game_}, {*scene}}, move});
    }
    askNextMove();
}

void HuntPage::askNextMove() {
    setPhase(Phase::Answering, {});
    const QString how = input_->ask(drills_.front());
    const QString left =
        drills_.size() > 1 ? tr("Answers still to give: %1.").arg(drills_.size()) : QString();
    showFeedback(*feedback_, tr("What should a right program say? %1 %2").arg(how, left).trimmed(),
                 Tone::Neutral, player_->preferences());
}

void HuntPage::take(const Response& response) {
    const Drill drill = drills_.front();
    if (response.isRight == true && drills_.size() > 1) {
        drills_.erase(drills_.begin());
        askNextMove();
        return;
    }
    input_->reveal(drill);
    verdict_->lead(AnswerInput::leadFor(response));
    if (response.isRight == true) {
        runPrograms();
    } else if (response.isRight) {
        hunt_->countWrongAnswer();
        setPhase(Phase::Outcome,
                 AnswerInput::feedbackOn(drill, response) + u' ' +
                     tr("A test with a wrong answer catches nothing."),
                 Tone::Bad);
    } else {
        setPhase(Phase::Outcome, tr("Your answer could not be judged. %1").arg(response.why));
    }
}

void HuntPage::runPrograms() {
    const BugHunt::Test test = hunt_->testOf(drills_.front().slide.entry.scene);
    std::optional<BugHunt::Answers> answers;
    try {
        answers = resultUnlessStopped(window(), tr("Running the programs…"), hunt_->trialOf(test));
    } catch (const CheckError& error) {
        showDetails(this, error.message, error.details);
    }
    if (!answers) {
        setPhase(Phase::Outcome, tr("Your answer is right, but the programs were not run."));
        return;
    }
    hunt_->add(test, *answers);
    if (answers->empty()) {
        setPhase(Phase::Outcome, tr("Your answer is right, but so is that of every program still at large."));
        return;
    }
    QString words = tr("Right, and it catches a program.|Right, and it catches %n programs.", nullptr,
                       static_cast<int>(answers->size()));
    if (hunt_->isOver()) {
        words = tr("You caught them all, with one board.|You caught them all, with %n boards.", nullptr,
                   hunt_->boardsUsed());
        if (const std::optional<int> fewest = hunt_->fewestKnown()) {
            words += u' ' + (hunt_->boardsUsed() < *fewest ? tr("That beats the fewest known, %1.")
                                                           : tr("The fewest known is %1."))
                                .arg(*fewest);
        }
    }
    showCatch(answers->begin()->first, words);
}

void HuntPage::showCatch(int program, const QString& opening) {
    const BugHunt::Quarry& caught = hunt_->quarry()[program];
    const check::Case& asked = hunt_->tests()[caught.caughtBy.value()].asked;
    const check::Failure failure{.cases = {asked},
                                 .input = asked.text,
                                 .expected = asked.expected,
                                 .run = {caught.answer.ending, caught.answer.text},
                                 .answer = caught.answer};
    if (catch_ == nullptr) {
        stage_->addWidget(catch_ = new CaseView(game_, player_->preferences(), ReportOutline::Case(failure)));
    }
    catch_->setCase(ReportOutline::Case(failure));
    input_->clear();
    quarry_->select(program);
    setPhase(Phase::Outcome,
             tr("%1 %2: %3.")
                 .arg(opening, QuarryList::nameOf(program), translated(caught.mistake.title))
                 .trimmed(),
             Tone::Good);
    stage_->setCurrentWidget(catch_);
    verdict_->hide();
}

void HuntPage::saveLesson() {
    const QString path = askForSavePath(this, tr("Save the Tests as a Lesson"),
                                        QDir(folder_).filePath(game_.id() + "-tests" + lessonSuffix),
                                        tr("Chalkgrid lessons (*.chalkgrid)"), QStringLiteral("chalkgrid"));
    try {
        if (!path.isEmpty()) {
            writeFile(path, writeLesson(hunt_->asLesson()));
            showFeedback(*feedback_, tr("Saved %1.").arg(QFileInfo(path).fileName()), Tone::Neutral,
                         player_->preferences());
        }
    } catch (const FileError& error) {
        showError(this, tr("%1 could not be written.").arg(QDir::toNativeSeparators(path)), error.cause());
    }
}

void HuntPage::saveTestFiles() {
    const QString folder =
        askForEmptyFolder(this, tr("Where to Write the Test Files"), folder_, game_.id() + "-tests");
    try {
        if (!folder.isEmpty()) {
            storeFolder(folder, hunt_->asTestFiles());
            showFeedback(*feedback_, tr("The files are in %1.").arg(QDir::toNativeSeparators(folder)),
                         Tone::Neutral, player_->preferences());
        }
    } catch (const FileError& error) {
        showError(this, tr("The test files could not be written."), error.cause());
    }
}

} // namespace chalkgrid::ui
