#include "ui/widgets/present/presenter.h"

#include "ui/runner/exercise/grid_exercise.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/transport_bar.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/program/output_pair.h"
#include "ui/widgets/program/program_line.h"
#include "ui/widgets/program/program_panel.h"

#include <QBoxLayout>
#include <QSettings>
#include <QShortcut>

namespace chalkgrid::ui {
namespace {

constexpr auto rulesKey = "present/rules";

} // namespace

Presenter::Presenter(const Session& session, QWidget* parent)
    : QDialog(parent, Qt::Window), lesson_(session.lesson()), game_(session.game()),
      player_(new Player(session.preferences(), lesson_.current(game_).scene)),
      editor_(game_.createEditor(*player_)),
      program_(new ProgramPlayer(game_, session.program(), session.solution(), *player_)),
      title_(wrappingLabel()), counter_(plainLabel({}, "muted")), board_(new BoardInput(*editor_)),
      verdict_(new VerdictCard(*player_, VerdictCard::Reveal::Elsewhere)), rules_(new RulesPanel(*player_)),
      source_(new ProgramPanel(*program_)), outputs_(new OutputPair(tr("Your output"))), side_(new QWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(tr("Present"));
    setRole(this, "stage");
    setGeometry(parent->geometry());
    player_->alwaysConceal();
    player_->setOptions(session.player().frame().options);
    title_->setObjectName("title");
    setRole(rules_, "card");
    setRole(source_, "card");
    verdict_->addLine(new ProgramLine(*program_, ProgramLine::Buttons::None));
    board_->letClicksStep(*program_);
    auto* beside = new QVBoxLayout(side_);
    beside->setContentsMargins({});
    beside->addWidget(rules_, 3);
    beside->addWidget(outputs_, 2);

    auto* middle = new QHBoxLayout;
    middle->setSpacing(20);
    middle->addWidget(board_, 3);
    middle->addWidget(side_, 2);
    middle->addWidget(source_, 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 16, 28, 10);
    column->setSpacing(10);
    column->addWidget(title_);
    column->addLayout(middle, 1);
    column->addWidget(verdict_);
    column->addLayout(createControls());
    // Last, so that it outlives the widgets that show it.
    player_->setParent(this);

    const auto addKey = [this](const QKeySequence& keys, const std::function<void()>& act) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, act);
    };
    addKey(Qt::Key_PageDown, [this] { next(); });
    addKey(Qt::Key_PageUp, [this] { previous(); });
    addKey(Qt::ALT | Qt::Key_Down, [this] { showBoard(lesson_.currentIndex(game_) + 1); });
    addKey(Qt::ALT | Qt::Key_Up, [this] { showBoard(lesson_.currentIndex(game_) - 1); });
    addKey(Qt::CTRL | Qt::Key_E, [this] { editor_->nextMode(); });
    addKey(Qt::Key_F10, [this] { program_->stepOver(); });
    addKey(QKeySequence::Undo, [this] { reset_->click(); });

    connect(editor_, &Editor::edited, this, [this](const Edit& edit) {
        if (!scratch_) {
            scratch_ = Departure{player_->scene()->askedMove(player_->frame().at),
                                 player_->scene()->isDecided(player_->frame())};
        }
        player_->setScene(edit.scene, edit.position, edit.arrival);
    });
    connect(player_, &Player::changed, this, &Presenter::refresh);
    connect(program_, &ProgramPlayer::changed, this, &Presenter::followProgram);
    connect(&session.preferences(), &Preferences::changed, this, &Presenter::restyle);
    showBoard(lesson_.currentIndex(game_));
    followProgram();
    board_->setFocus();
}

QLayout* Presenter::createControls() {
    using Symbol = TransportButton::Symbol;
    auto* row = new QHBoxLayout;
    auto* back = new TransportButton(player_->preferences(), Symbol::Back, tr("Previous"), tr("Page Up"));
    auto* forward = new TransportButton(player_->preferences(), Symbol::Forward, tr("Next"), tr("Page Down"));
    connect(back, &QAbstractButton::clicked, this, &Presenter::previous);
    connect(forward, &QAbstractButton::clicked, this, &Presenter::next);
    row->addWidget(back);
    row->addWidget(forward);
    row->addSpacing(6);
    row->addWidget(counter_, 1);

    const auto addButton = [&](const QString& text, const QString& tip, auto slot) {
        QPushButton* button = toolButton(text, tip);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    reset_ = addButton(tr("Reset"), tr("Back to the lesson's board"),
                       [this] { returnToLesson(scratch_.value_or(Departure{}).move); });
    keep_ = addButton(tr("Keep as new board"), tr("Add this board to the lesson"), &Presenter::keepScratch);
    auto* modes = new Segments(tr("What the mouse does on the board"), editor_->modes());
    connect(modes, &Segments::chosen, editor_, &Editor::setMode);
    connect(editor_, &Editor::modeChanged, modes, [this, modes] { modes->setCurrent(editor_->mode()); });
    row->addWidget(modes);
    modes->setHidden(editor_->modes().size() < 2);
    QPushButton* rules =
        addButton(tr("Rules"), tr("Show the rules, and step through them (Ctrl+L)"), &Presenter::showRules);
    rules->setCheckable(true);
    rules->setShortcut(Qt::CTRL | Qt::Key_L);
    rules->setChecked(QSettings().value(rulesKey, true).toBool());
    showsRules_ = rules->isChecked();
    using Stepped = ProgramPlayer::Stepped;
    const auto addStepper = [&](const QString& text, const QString& tip, Stepped stepped) {
        QPushButton* button = addButton(
            text, tip, [=, this](bool on) { program_->stepThrough(on ? stepped : Stepped::Nothing); });
        button->setCheckable(true);
        connect(program_, &ProgramPlayer::steppingChanged, button,
                [=, this] { button->setChecked(program_->stepped() == stepped); });
    };
    if (program_->hasSolution() && game_.exercise()->programs().isAllowed()) {
        addStepper(tr("Solution"), tr("Step through the solution's lines"), Stepped::Solution);
    }
    if (program_->program().isOpen()) {
        addStepper(tr("Program"), tr("Step through the program's own lines"), Stepped::Program);
    }
    if (game_.hasAnalysis()) {
        addButton(tr("Analysis"), tr("Draw the analysis with each answer"), &Presenter::toggleAnalysis)
            ->setCheckable(true);
    }
    addButton(tr("Leave"), tr("Back to the window (Esc)"), &Presenter::close);
    return row;
}

void Presenter::showRules(bool shown) {
    showsRules_ = shown;
    QSettings().setValue(rulesKey, shown);
    followProgram();
}

void Presenter::followProgram() {
    const bool hasProgram = program_->program().isOpen();
    source_->setVisible(program_->isStepping());
    side_->setVisible(!program_->isStepping() && (showsRules_ || hasProgram));
    rules_->setVisible(showsRules_);
    outputs_->setVisible(hasProgram);
    if (hasProgram) {
        const Scene& scene = *player_->scene();
        const Frame frame = player_->frame();
        const bool mayTell = scene.isDecided(frame) && scene.reasonToHideText(frame).isEmpty();
        outputs_->setTexts(mayTell ? scene.expectedText(scene.askedMove(frame.at)) : QStringLiteral("?"),
                           mayTell ? withErrors(program_->output().value_or(QString()), {})
                                   : QStringLiteral("?"));
    }
}

void Presenter::toggleAnalysis(bool shown) {
    analysis_ = shown ? game_.createAnalyst(*player_) : nullptr;
    if (shown) {
        analysis_->setActive(true);
    }
    if (shown && player_->canReveal()) {
        player_->reveal();
    }
}

void Presenter::showBoard(int index) {
    if (index < 0 || index >= lesson_.boards(game_).size()) {
        return;
    }
    lesson_.select(game_, index);
    const std::vector<int> questions = lesson_.current(game_).scene->questionMoves();
    returnToLesson(questions.empty() ? 0 : questions.front());
}

void Presenter::returnToLesson(int move) {
    scratch_.reset();
    const ScenePtr scene = lesson_.current(game_).scene;
    player_->setScene(scene, scene->restAsking(move).move);
}

std::optional<int> Presenter::questionLeftInLesson() const {
    if (!scratch_) {
        return std::nullopt;
    }
    const std::vector<int> questions = lesson_.current(game_).scene->questionMoves();
    const auto left = std::ranges::lower_bound(questions, scratch_->move + (scratch_->answered ? 1 : 0));
    return left == questions.end() ? std::nullopt : std::optional(*left);
}

void Presenter::answer(int move, bool animated) {
    // An analysis or a program is about the board that was asked about, so that must not move on.
    const Scene& scene = *player_->scene();
    player_->goTo(analysis_ || program_->program().isOpen() || program_->isStepping()
                      ? scene.restAsking(move)
                      : Playhead{move, scene.ruleCount(move) - 1},
                  true, animated);
}

void Presenter::next() {
    player_->cancelPreview();
    if (program_->isStepping() && player_->canGoForward()) {
        player_->forward();
        return;
    }
    const ScenePtr scene = player_->scene();
    const int move = scene->askedMove(player_->frame().at);
    const int step = scene->stepOnShow(player_->frame()) + 1;
    const int steps = scene->ruleCount(move);
    const std::vector<int> questions = scene->questionMoves();
    const int index = lesson_.currentIndex(game_);
    if (step < steps - 1 && showsRules_ && !program_->isStepping()) {
        player_->goTo({move, step});
    } else if (step < steps) {
        answer(move, true);
    } else if (const auto later = std::ranges::upper_bound(questions, move); later != questions.end()) {
        player_->goTo(scene->restAsking(*later));
    } else if (const std::optional<int> left = questionLeftInLesson()) {
        returnToLesson(*left);
    } else if (index + 1 < lesson_.boards(game_).size()) {
        showBoard(index + 1);
    } else {
        board_->say(tr("That was the last board. Esc leaves."), Tone::Neutral);
    }
}

void Presenter::previous() {
    player_->cancelPreview();
    if (program_->isStepping() && player_->canGoBack() && !player_->scene()->isDecided(player_->frame())) {
        player_->back();
        return;
    }
    const ScenePtr scene = player_->scene();
    const int move = scene->askedMove(player_->frame().at);
    const int step = scene->stepOnShow(player_->frame());
    const std::vector<int> questions = scene->questionMoves();
    if (step > 0 && showsRules_ && !program_->isStepping()) {
        player_->goTo({move, step - 1}, false, true);
    } else if (step >= 0) {
        player_->goTo(scene->restAsking(move), false, true);
    } else if (const auto later = std::ranges::lower_bound(questions, move); later != questions.begin()) {
        answer(*(later - 1), false);
    } else if (lesson_.currentIndex(game_) > 0) {
        showBoard(lesson_.currentIndex(game_) - 1);
        if (const std::vector<int> earlier = player_->scene()->questionMoves(); !earlier.empty()) {
            answer(earlier.back(), false);
        }
    }
}

void Presenter::keepScratch() {
    player_->cancelPreview();
    const QString title = tr("%1 (what if)").arg(lesson_.current(game_).label(lesson_.currentIndex(game_)));
    lesson_.add(game_, tr("Keep as New Board"), {{player_->scene(), title}});
    scratch_.reset();
    refresh();
}

void Presenter::refresh() {
    const int index = lesson_.currentIndex(game_);
    const QString label = lesson_.current(game_).label(index);
    title_->setText(scratch_ ? tr("%1 (what if?)").arg(label) : label);
    counter_->setText(tr("Board %L1 of %L2").arg(index + 1).arg(lesson_.boards(game_).size()));
    reset_->setEnabled(scratch_.has_value());
    keep_->setEnabled(scratch_.has_value());
}

void Presenter::resizeEvent(QResizeEvent* /*event*/) {
    restyle();
}

void Presenter::restyle() {
    const double scale = std::max(1.0, std::min(height() / 540.0, width() / 860.0));
    title_->setFont(textFont(player_->preferences().textPixels() * scale * 1.7, QFont::Bold));
    verdict_->setScale(scale);
    rules_->setScale(scale * 0.9);
    source_->setScale(scale * 0.9);
    const double text = player_->preferences().textPixels() * scale * 0.9;
    outputs_->setTextFonts(textFont(text * 0.85, QFont::DemiBold), codeFont(text));
}

} // namespace chalkgrid::ui
