#include "ui/widgets/present/lecture_controls.h"

#include "ui/runner/exercise/teachers_programs.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/transport_bar.h"
#include "ui/widgets/present/ink.h"

#include <QBoxLayout>

namespace chalkgrid::ui {

LectureControls::LectureControls(Lecture& lecture, Ink& ink)
    : lecture_(lecture), ink_(ink), row_(new QHBoxLayout), counter_(plainLabel({}, "muted")),
      editing_(new QWidget) {
    using Symbol = TransportButton::Symbol;
    using Stepped = ProgramPlayer::Stepped;
    const Preferences& preferences = lecture.player().preferences();
    auto* back = new TransportButton(preferences, Symbol::Back, tr("Previous"), tr("Page Up"));
    auto* forward = new TransportButton(preferences, Symbol::Forward, tr("Next"), tr("Page Down"));
    connect(back, &QAbstractButton::clicked, this, &LectureControls::backWanted);
    connect(forward, &QAbstractButton::clicked, this, &LectureControls::forwardWanted);
    QPushButton* leave = toolButton(tr("Leave"), tr("Back to the window (Esc)"));
    connect(leave, &QPushButton::clicked, this, &LectureControls::leaveWanted);

    // However many buttons there are, they must not push the window past the screen.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(row_);
    (new QHBoxLayout(editing_))->setContentsMargins({});
    row_->addWidget(back);
    row_->addWidget(forward);
    row_->addSpacing(6);
    row_->addWidget(counter_, 1);
    row_->addWidget(editing_);
    row_->addWidget(leave);

    const auto stepper = [this](Stepped stepped) {
        return [this, stepped](bool on) {
            lecture_.playback().program->stepThrough(on ? stepped : Stepped::Nothing);
        };
    };
    reset_ = addButton(tr("Reset"), tr("Back to the lesson's board (Ctrl+Z)"),
                       [this](bool) { lecture_.dropScratch(); });
    keep_ = addButton(tr("Keep as new board"), tr("Add this board to the lesson"),
                      [this](bool) { lecture_.keepScratch(); });
    erase_ = addButton(tr("Erase"), tr("Rub out what the pen drew (E)"), [this](bool) { ink_.erase(); });
    for (QPushButton* button : {reset_, keep_, erase_}) {
        editing_->layout()->addWidget(button);
    }
    rules_ = addButton(tr("Rules"), tr("Show the rules, and step through them (Ctrl+L)"),
                       [this](bool on) { lecture_.setStepsRules(on); });
    solution_ =
        addButton(tr("Solution"), tr("Step through the solution's lines"), stepper(Stepped::Solution));
    program_ =
        addButton(tr("Program"), tr("Step through the program's own lines"), stepper(Stepped::Program));
    analysis_ = addButton(tr("Analysis"), tr("Draw the analysis with each answer"),
                          [this](bool on) { lecture_.setShowsAnalysis(on); });
    algorithm_ = addButton({}, tr("Step through the analysis before the answer"),
                           [this](bool on) { lecture_.setStepsAnalysis(on); });
    skip_ = addButton(tr("Skip"), tr("Go to the algorithm's end (Esc)"),
                      [this](bool) { lecture_.player().toEnd(); });
    pen_ = addButton(tr("Pen"), tr("Draw over the board, without changing it (P)"),
                     [this](bool on) { ink_.setInHand(on); });
    for (QPushButton* toggle : {rules_, solution_, program_, analysis_, algorithm_, pen_}) {
        toggle->setCheckable(true);
    }
    connect(&lecture, &Lecture::changed, this, &LectureControls::refresh);
    connect(&ink, &Ink::changed, this, &LectureControls::refresh);
    refresh();
}

void LectureControls::addButton(QPushButton* button) {
    row_->insertWidget(row_->count() - 1, button);
}

QPushButton* LectureControls::addButton(const QString& text, const QString& tip,
                                        const std::function<void(bool)>& act) {
    QPushButton* button = toolButton(text, tip);
    connect(button, &QPushButton::clicked, this, act);
    addButton(button);
    return button;
}

void LectureControls::followGame() {
    Editor* editor = lecture_.playback().editor;
    if (std::exchange(editor_, editor) == editor) {
        return;
    }
    delete modes_;
    modes_ = new Segments(tr("What the mouse does on the board"), editor->modes());
    modes_->setCurrent(editor->mode());
    connect(modes_, &Segments::chosen, editor, &Editor::setMode);
    connect(modes_, &Segments::chosen, &ink_, [this] { ink_.setInHand(false); });
    connect(editor, &Editor::modeChanged, modes_, [this, editor] { modes_->setCurrent(editor->mode()); });
    editing_->layout()->addWidget(modes_);
    modes_->setHidden(editor->modes().size() < 2);
}

void LectureControls::refresh() {
    followGame();
    const ProgramPlayer& program = *lecture_.playback().program;
    const Game& game = lecture_.slide().game();
    counter_->setText(tr("Board %L1 of %L2").arg(lecture_.index() + 1).arg(lecture_.slides().size()));
    reset_->setVisible(lecture_.isScratch());
    keep_->setVisible(lecture_.isScratch());
    erase_->setVisible(!ink_.strokes().isEmpty());
    rules_->setText(game.abilities().listsRules ? tr("Rules") : tr("Statement"));
    rules_->setEnabled(!lecture_.isPosing());
    rules_->setChecked(lecture_.stepsRules());
    solution_->setVisible(program.hasSolution() && game.programs()->isAllowed());
    solution_->setChecked(program.stepped() == ProgramPlayer::Stepped::Solution);
    program_->setVisible(program.program().isOpen());
    program_->setChecked(program.stepped() == ProgramPlayer::Stepped::Program);
    analysis_->setVisible(game.hasAnalysis());
    analysis_->setChecked(lecture_.showsAnalysis());
    algorithm_->setVisible(game.hasAnalysis());
    algorithm_->setText(game.hasAnalysis() ? lecture_.playback().analyst->algorithm() : QString());
    algorithm_->setChecked(lecture_.stepsAnalysis());
    skip_->setVisible(lecture_.comingNext() == Lecture::Next::AnalysisStep);
    pen_->setChecked(ink_.isInHand());
    fitRows();
}

void LectureControls::fitRows() {
    const bool isAbove = row_->indexOf(editing_) < 0;
    editing_->layout()->invalidate();
    row_->invalidate();
    const bool fits =
        row_->sizeHint().width() + (isAbove ? editing_->sizeHint().width() + row_->spacing() : 0) <= width();
    if (fits == isAbove) {
        fits ? row_->insertWidget(row_->indexOf(rules_), editing_)
             : static_cast<QBoxLayout*>(layout())->insertWidget(0, editing_, 0, Qt::AlignRight);
    }
}

} // namespace chalkgrid::ui
