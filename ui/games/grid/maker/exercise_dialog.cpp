#include "ui/games/grid/maker/exercise_dialog.h"

#include "engine/grid/random_board.h"
#include "ui/games/grid/grid_editor.h"
#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/maker/exercise_form.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/board/board_input.h"
#include "ui/widgets/board/game_controls.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/program/output_pair.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace chalkgrid::ui {

ExerciseDialog::ExerciseDialog(const Preferences& preferences, const Game* game, Entries boards,
                               QWidget* parent)
    : QDialog(parent), preferences_(preferences), boards_(std::move(boards)),
      form_(new ExerciseForm(preferences)), previewColumn_(new QVBoxLayout),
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

    auto* stage = new QWidget;
    setRole(stage, "stage");
    stage->setLayout(previewColumn_);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(12);
    middle->addWidget(form_, 10);
    middle->addWidget(stage, 11);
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
    connect(&settling_, &QTimer::timeout, this, &ExerciseDialog::refresh);
    connect(form_, &ExerciseForm::changed, this, [this] {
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
            (isEdited_ && ask(this, tr("Start again?"), tr("What you have filled in is lost."),
                              {tr("Start Again")}) != 0)) {
            list->setCurrentIndex(shown);
            return;
        }
        shown = index;
        Draft draft = index == 0 ? Draft::blank()
                                 : Draft::of(readExercise(bundledFiles(list->currentData().toString())));
        draft.title = index == 0 ? draft.title : tr("My %1").arg(draft.title);
        copiedSolution_ = index == 0 ? QByteArray() : draft.programs.at(draft.solution);
        start(draft);
    });
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(plainLabel(list->accessibleName(), "heading"));
    row->addWidget(list);
    row->addStretch();
    return holder;
}

void ExerciseDialog::start(const Draft& draft) {
    player_ = nullptr;
    form_->setDraft(draft);
    isEdited_ = false;
    refresh();
}

void ExerciseDialog::showFault(const QString& message) {
    fault_->setText(message);
    if (preview_ != nullptr) {
        preview_->setEnabled(message.isEmpty());
    }
}

void ExerciseDialog::refresh() {
    settling_.stop();
    try {
        const DrawnExercisePtr old = std::exchange(drawn_, form_->draft().drawn());
        drawn_->exercise->programs().allow();
        const grid::Form& form = drawn_->form();
        grid::Board board = grid::emptyBoard(form, form.nearest({7, 6}), form.leastValues());
        if (player_ != nullptr) {
            const grid::Board kept = converted(player_->scene()->as<GridScene>().start(), old->form(), form);
            board = grid::findFault(form, kept) ? grid::emptyBoard(form, kept.size(), kept.values) : kept;
        } else if (!drawn_->definition().examples.empty()) {
            board = drawn_->definition().examples.front().board;
        }
        showPreview(board);
        showFault({});
    } catch (const FileError& error) {
        showFault(error.cause());
    }
}

void ExerciseDialog::showPreview(const grid::Board& board) {
    auto* page = new QWidget;
    player_ = new Player(preferences_, std::make_shared<GridScene>(drawn_, board));
    auto* editor = new GridEditor(*player_);
    connect(editor, &Editor::edited, player_, [player = player_](const Edit& edit) {
        player->setScene(edit.scene, edit.position, edit.arrival);
    });
    auto* top = new QHBoxLayout;
    top->addWidget(new BoardInput(*editor), 1);
    if (QWidget* panel = controlsOf(*editor).createSidePanel()) {
        top->addWidget(panel);
    }
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(new VerdictCard(*player_), 1, 0, 1, 2);
    const std::array boxes{outputBox(tr("Input")), outputBox(tr("The solution's output"))};
    for (int column = 0; QPlainTextEdit * box : boxes) {
        box->setFont(codeFont(preferences_.textPixels() * 0.9));
        box->setStyleSheet("QPlainTextEdit { background: palette(base); }");
        grid->addWidget(plainLabel(box->accessibleName(), "heading"), 2, column);
        grid->addWidget(box, 3, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->setRowStretch(0, 5);
    grid->setRowStretch(3, 2);
    const auto follow = [boxes, player = player_] {
        const Scene& scene = *player->scene();
        const Frame frame = player->frame();
        boxes[0]->setPlainText(scene.inputText(frame));
        boxes[1]->setPlainText(scene.isDecided(frame) ? scene.expectedText(scene.askedMove(frame.at))
                                                      : QString());
    };
    follow();
    connect(player_, &Player::changed, page, follow);
    // Last, so that it outlives the widgets that show it.
    player_->setParent(page);
    // Only now, so that an unchanged solution stays built.
    delete std::exchange(preview_, page);
    previewColumn_->addWidget(page);
}

Draft ExerciseDialog::finalDraft() const {
    Draft draft = form_->draft();
    if (takesBoards_->isChecked()) {
        constexpr qsizetype mostExamples = 500;
        draft.examples.clear();
        for (const Entry& entry : boards_.mid(0, mostExamples)) {
            const auto& scene = entry.scene->as<GridScene>();
            draft.examplesForm = scene.drawn()->form();
            draft.examples.push_back(
                {entry.label(static_cast<int>(draft.examples.size())), entry.notes, scene.start()});
        }
    } else if (draft.examples.empty()) {
        draft.examplesForm = drawn_->form();
        draft.examples.push_back({tr("A first board"), {}, player_->scene()->as<GridScene>().start()});
    } else if (!copiedSolution_.isEmpty() && copiedSolution_ != draft.programs.at(draft.solution)) {
        for (ExerciseDefinition::Example& example : draft.examples) {
            example.notes.clear(); // They give the answers of other rules.
        }
    }
    return draft;
}

void ExerciseDialog::accept() {
    refresh();
    if (!fault_->text().isEmpty()) {
        return;
    }
    try {
        const DrawnExercisePtr drawn = finalDraft().drawn();
        const std::optional<QStringList> doubts = resultUnlessStopped(
            this, tr("Trying the solution on a few hundred boards…"),
            [drawn](const StopToken& stop) { return drawn->exercise->task().suite(stop).doubts; });
        if (doubts && (doubts->isEmpty() || ask(this, tr("The exercise works, but its check is weak."),
                                                doubts->join("\n\n"), {tr("Use It")}, tr("Go Back")) == 0)) {
            drawn_ = drawn;
            drawn_->exercise->programs().allowForGood();
            QDialog::accept();
        }
    } catch (const FileError& error) {
        showFault(error.cause());
    } catch (const CheckError& error) {
        showDetails(this, error.message, error.details);
    }
}

void ExerciseDialog::reject() {
    if (!isEdited_ || ask(this, tr("Close the form?"), tr("What you have filled in is lost."), {tr("Close")},
                          tr("Keep Editing")) == 0) {
        QDialog::reject();
    }
}

} // namespace chalkgrid::ui
