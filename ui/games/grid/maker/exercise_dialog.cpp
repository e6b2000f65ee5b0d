#include "ui/games/grid/maker/exercise_dialog.h"

#include "engine/grid/notation.h"
#include "ui/base/translation.h"
#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/maker/case_sheet.h"
#include "ui/games/grid/maker/draft_preview.h"
#include "ui/games/grid/maker/exercise_form.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace chalkgrid::ui {
namespace {

/// Its prose is in the teacher's language. Names stay, since a piece's may have a meaning, as "start" has.
Draft copyOfBundled(const QString& name) {
    Draft draft = Draft::of(readExercise(bundledFiles(name)));
    draft.title = ExerciseDialog::tr("My %1").arg(draft.title);
    for (QStringList& mistake : draft.mistakes) {
        mistake[Draft::MistakeTitle] = translated(mistake[Draft::MistakeTitle]);
        mistake[Draft::MistakeHint] = translated(mistake[Draft::MistakeHint]);
    }
    return draft;
}

} // namespace

ExerciseDialog::ExerciseDialog(const Preferences& preferences, const Game* game, Entries boards,
                               QWidget* parent)
    : QDialog(parent), preferences_(preferences), game_(game), boards_(std::move(boards)),
      form_(new ExerciseForm(preferences)), preview_(new DraftPreview(preferences)),
      fault_(wrappingLabel({}, "error")),
      takesBoards_(new QCheckBox(tr("Make the lesson's boards its examples"))),
      done_(new QPushButton(game != nullptr ? tr("Apply") : tr("Create"))) {
    setWindowTitle(game != nullptr ? tr("Edit Exercise") : tr("New Exercise"));
    resize(QSize(1180, 720).boundedTo(parent->size() * 0.97));
    fault_->setObjectName("fault");
    takesBoards_->setToolTip(
        tr("Programs are checked on the examples, and on boards that are grown from them"));
    auto* cancel = new QPushButton(tr("Cancel"));
    for (QPushButton* button : {cancel, done_}) {
        button->setAutoDefault(false);
    }
    setRole(done_, "primary");

    auto* middle = new QHBoxLayout;
    middle->setSpacing(12);
    middle->addWidget(form_, 11);
    middle->addWidget(preview_, 10);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(takesBoards_);
    buttons->addWidget(fault_, 1);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    buttons->addWidget(done_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    if (game == nullptr) {
        column->addWidget(createStartList());
        takesBoards_->hide();
    }
    column->addLayout(middle, 1);
    column->addLayout(buttons);

    settling_.setSingleShot(true);
    settling_.setInterval(450);
    connect(&settling_, &QTimer::timeout, this, [this] {
        refresh();
        keepCopy();
    });
    connect(preview_, &DraftPreview::answered, this, [this] {
        if (learnResult(preview_->scene())) {
            settling_.start();
        }
    });
    connect(form_, &ExerciseForm::edited, this, [this] {
        isEdited_ = true;
        settling_.start();
    });
    connect(cancel, &QPushButton::clicked, this, &ExerciseDialog::reject);
    connect(done_, &QPushButton::clicked, this, &ExerciseDialog::accept);
    start(game != nullptr ? Draft::of(exerciseOf(*game)->definition()) : Draft::blank());
}

QWidget* ExerciseDialog::createStartList() {
    auto* list = new QComboBox;
    list->setAccessibleName(tr("Start from"));
    list->addItem(tr("A blank exercise"));
    for (const QString& name : bundledExercises()) {
        list->addItem(tr("A copy of %1").arg(readExercise(bundledFiles(name)).title), name);
    }
    connect(list, &QComboBox::activated, this, [this, list, shown = 0](int index) mutable {
        if (index == shown ||
            (isEdited_ &&
             !mayLose(this, tr("Start again?"), tr("What you have filled in is lost."), tr("Start Again")))) {
            list->setCurrentIndex(shown);
            return;
        }
        shown = index;
        start(index == 0 ? Draft::blank() : copyOfBundled(list->currentData().toString()));
    });
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(plainLabel(list->accessibleName(), "heading"));
    row->addWidget(list);
    row->addStretch();
    return holder;
}

ExerciseDialog::~ExerciseDialog() {
    recoveryJob_.detach();
}

void ExerciseDialog::recover(std::unique_ptr<RecoveryFile> file) {
    start(Draft::restored(readFile(file->path())));
    recovery_ = std::move(file);
    isEdited_ = true;
}

void ExerciseDialog::start(const Draft& draft) {
    preview_->forgetBoard();
    form_->start(draft);
    isEdited_ = false;
    refresh();
}

void ExerciseDialog::showFault(const QString& message) {
    fault_->setText(message);
    preview_->setEnabled(message.isEmpty());
}

void ExerciseDialog::refresh() {
    settling_.stop();
    form_->followSolution();
    try {
        drawn_ = form_->draft().withoutStaleMistakes().drawn();
        drawn_->exercise->programs().allow();
        preview_->setExercise(drawn_);
        showFault({});
    } catch (const FileError& error) {
        showFault(error.cause());
    }
}

bool ExerciseDialog::learnResult(const GridScene& scene) {
    const Draft& draft = form_->draft();
    if (!draft.isResultGuessed || draft.result != Function::Result::Int || !scene.isAccepted() ||
        scene.drawn() != drawn_ || settling_.isActive()) {
        return false;
    }
    const Function::Result result = SignatureReader::resultShownBy(QString::fromStdString(scene.answerOf(1)),
                                                                   drawn_->form(), scene.start().size());
    form_->change([result](Draft& changed) { changed.setResult(result); });
    return result != Function::Result::Int;
}

void ExerciseDialog::keepCopy() {
    recoveryJob_.start(
        [this, file = recovery_, draft = form_->draft(), id = game_ != nullptr ? game_->id() : QString()](
            BackgroundJob::Run& /*run*/) -> BackgroundJob::News {
            try {
                file->write(draft.saved(), {id});
                return nullptr;
            } catch (const FileError& error) {
                return [this, cause = error.cause()] {
                    setWindowTitle(tr("No recovery copy could be written. %1").arg(cause));
                };
            }
        });
}

std::optional<Draft::Examples> ExerciseDialog::finalExamples() {
    const Draft& draft = form_->draft();
    Draft::Examples examples = draft.originalExamples();
    if (takesBoards_->isChecked()) {
        constexpr qsizetype mostExamples = 500;
        examples.boards.clear();
        for (const Entry& entry : boards_.mid(0, mostExamples)) {
            const auto& scene = entry.scene->as<GridScene>();
            examples.form = scene.drawn()->form();
            examples.boards.push_back(
                {entry.label(static_cast<int>(examples.boards.size())), entry.notes, scene.start()});
        }
    } else if (examples.boards.empty()) {
        // Hers if it is valid, or else one with something on it.
        const std::optional<grid::Board> board =
            resultUnlessStopped(this, tr("Trying the solution…"),
                                [drawn = drawn_, shown = preview_->scene().start(),
                                 isHers = preview_->isEdited()](const StopToken& stop) {
                                    const std::shared_ptr<const grid::Referee> referee =
                                        drawn->exercise->referee(stop);
                                    Random random(1);
                                    const bool isFull = drawn->form().numbers || drawn->form().isAlphabet();
                                    return (isHers || isFull) && referee->caseOf(shown)
                                               ? shown
                                               : grid::acceptedBoard(*referee, shown, random);
                                });
        return board ? std::optional(Draft::Examples{drawn_->form(), {{tr("A first board"), {}, *board}}})
                     : std::nullopt;
    } else if (game_ == nullptr && draft.programs != readExercise(draft.origin).programFiles()) {
        for (ExerciseDefinition::Example& example : examples.boards) {
            example.notes.clear(); // They give the answers of other rules.
        }
    }
    return examples;
}

bool ExerciseDialog::hasTheSameCases(const ExerciseDefinition& definition) const {
    if (game_ == nullptr) {
        return false;
    }
    const ExerciseDefinition& before = exerciseOf(*game_)->definition();
    const auto rulesOf = [](const ExerciseDefinition& one) {
        Draft draft = Draft::of(one);
        draft.title = draft.question = draft.statement = draft.judge = QString();
        draft.mistakes.clear();
        draft.origin.clear();
        draft.programs = neededBy({one.solution}, draft.programs);
        return draft.saved();
    };
    return rulesOf(before) == rulesOf(definition);
}

ExerciseDialog::Trial ExerciseDialog::tryOut() {
    if (const Draft fresh = form_->draft().withoutStaleMistakes();
        fresh.mistakes != form_->draft().mistakes) {
        if (!ask(this, tr("Some known mistakes change text that the solution no longer has."),
                 tr("Remove them, or mend them on the Marking tab."), {tr("Remove Them")})) {
            return Trial::Failed;
        }
        form_->change([&](Draft& changed) { changed.mistakes = fresh.mistakes; });
    }
    const std::optional<Draft::Examples> examples = finalExamples();
    if (!examples) {
        return Trial::Failed;
    }
    if (form_->draft().isResultGuessed && !examples->boards.empty()) {
        const ScenePtr asked = std::make_shared<GridScene>(
            drawn_, converted(examples->boards.front().board, examples->form, drawn_->form()));
        const std::optional<ScenePtr> answered =
            resultUnlessStopped(this, tr("Trying the solution…"),
                                [asked](const StopToken& stop) { return withAnswer(asked, stop); });
        if (!answered || learnResult((*answered)->as<GridScene>())) {
            return answered ? Trial::Again : Trial::Failed;
        }
    }
    const DrawnExercisePtr drawn = form_->draft().drawn(*examples);
    const auto suite = std::make_shared<Suite>();
    if (!runWithProgress(this, tr("Trying the solution on a few hundred boards…"),
                         [drawn, suite](const Progress& progress, const StopToken& stop) {
                             *suite = drawn->exercise->generate(stop, progress);
                         })) {
        return Trial::Failed;
    }
    if (!hasTheSameCases(drawn->definition()) || !suite->doubts.isEmpty()) {
        CaseSheet sheet(preferences_, drawn, *suite, game_ != nullptr ? tr("Yes, Apply") : tr("Yes, Create"),
                        this);
        if (sheet.exec() != QDialog::Accepted) {
            if (sheet.chosenSwitch()) {
                form_->change(sheet.chosenSwitch()->apply);
            }
            return sheet.chosenSwitch() ? Trial::Again : Trial::Failed;
        }
    }
    drawn_ = drawn;
    return Trial::Passed;
}

ExerciseDialog::Trial ExerciseDialog::explain(const CheckError& error) {
    constexpr std::size_t mostOffered = 3;
    std::vector<DraftSwitch> switches;
    QStringList choices;
    if (!error.input.empty()) {
        switches = switchesAgainst(drawn_->form(), grid::readBoard(drawn_->form(), error.input));
        switches.resize(std::min(switches.size(), mostOffered));
        std::ranges::transform(switches, std::back_inserter(choices),
                               [](const DraftSwitch& one) { return asMenuText(one.text); });
    }
    const std::optional<int> choice =
        showDetails(this,
                    choices.isEmpty() ? error.message
                                      : error.message + u' ' +
                                            tr("If this board could not happen, which rule does it break?"),
                    error.details, choices);
    if (choice) {
        form_->change(switches[*choice].apply);
    }
    return choice ? Trial::Again : Trial::Failed;
}

void ExerciseDialog::accept() {
    Trial trial = Trial::Again;
    while (trial == Trial::Again) {
        refresh();
        keepCopy();
        try {
            // A late answer on the board must not change the draft that is being tried.
            const QSignalBlocker quiet(preview_);
            trial = fault_->text().isEmpty() ? tryOut() : Trial::Failed;
        } catch (const FileError& error) {
            showFault(error.cause());
            trial = Trial::Failed;
        } catch (const CheckError& error) {
            trial = explain(error);
        }
        isEdited_ = isEdited_ || trial == Trial::Again;
    }
    if (trial == Trial::Passed) {
        drawn_->exercise->programs().allowForGood();
        QDialog::accept();
    }
}

void ExerciseDialog::reject() {
    if (!isEdited_ ||
        mayLose(this, tr("Close the form?"), tr("What you have filled in is lost."), tr("Discard"))) {
        QDialog::reject();
    }
}

void ExerciseDialog::done(int result) {
    settling_.stop();
    recoveryJob_.start([file = recovery_](BackgroundJob::Run& /*run*/) {
        file->remove();
        return nullptr;
    });
    QDialog::done(result);
}

} // namespace chalkgrid::ui
