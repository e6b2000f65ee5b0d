#include "ui/model/lesson/lecture.h"

#include <QSettings>

#include <ranges>

namespace chalkgrid::ui {
namespace {

constexpr auto rulesKey = "present/rules";

/// The step from which a press of the clicker leads to, or past, this one.
int stopBefore(const Steps& steps) {
    const AnalysisRecordingPtr recording = steps.analysis();
    int stop = recording ? 0 : steps.step() - 1;
    while (recording && recording->nextStop(stop) < steps.step()) {
        stop = recording->nextStop(stop);
    }
    return stop;
}

} // namespace

Lecture::Lecture(Slides slides, int first, SessionOf sessionOf)
    : slides_(std::move(slides)), index_(first), sessionOf_(std::move(sessionOf)),
      usuallyStepsRules_(QSettings().value(rulesKey, true).toBool()) {
    addCast(slide().game());
    show(first);
}

void Lecture::addCast(const Game& game) {
    if (playbacks_.contains(&game)) {
        return;
    }
    const Session& session = sessionOf_(game);
    auto* player = new Player(session.preferences(), session.lesson().current(game).scene, this);
    player->alwaysConceal();
    Editor* editor = game.createEditor(*player);
    playbacks_[&game] = {&session, player, editor,
                         new ProgramPlayer(game, session.program(), session.solution(), *player),
                         game.createAnalyst(*player)};

    connect(editor, &Editor::edited, this, [this, player](const Edit& edit) {
        if (!scratch_) {
            scratch_ = Departure{askedMove(), isAnswered()};
        }
        player->setScene(edit.scene, edit.position, edit.arrival);
    });
    connect(player, &Player::changed, this, [this, player] {
        if (player == playback().player) {
            emit changed();
        }
    });
}

void Lecture::show(int index) {
    if (index < 0 || index >= std::ssize(slides_)) {
        return;
    }
    {
        // Nobody may see the new slide's game with the board that it had before.
        const QSignalBlocker blocker(this);
        const Slide& coming = slides_[index];
        if (playback().analyst) {
            playback().analyst->setActive(false);
        }
        if (coming.board.game != slide().board.game) {
            player().pause();
            playback().program->stepThrough(ProgramPlayer::Stepped::Nothing);
        }
        addCast(coming.game());
        index_ = index;
        stepsRulesHere_ = coming.entry.asking.stepsRules;
        stepsAnalysis_ = coming.entry.asking.isAboutAnalysis && stepsRulesHere_.value_or(false);
        playback().session->lesson().select(coming.game(), coming.board.index);
        const std::vector<int> questions = coming.scene().questionMoves();
        returnToLesson(questions.empty() ? 0 : questions.front());
        followAnalysis();
    }
    emit changed();
}

void Lecture::returnToLesson(int move) {
    scratch_.reset();
    player().setOptions(playback().session->player().frame().options |
                        (slide().posed ? slide().posed->options : 0));
    const Playhead rest = slide().scene().restAsking(move);
    player().setScene(slide().entry.scene, rest.move);
    isPosing() ? pose(false) : goTo(player().frame().at);
}

void Lecture::pose(bool answered) {
    isPosedAnswered_ = answered;
    player().pose(*slide().posed, answered);
}

void Lecture::goTo(Playhead at, bool animated) {
    player().goTo(at, false, animated);
    if (!scratch_ && !slide().entry.asking.question.trimmed().isEmpty() &&
        !player().scene()->isDecided(player().frame()) &&
        !player().scene()->verdictWhileSecret(player().frame())) {
        player().setCaption(slide().question(askedMove()).asCaption());
    }
}

void Lecture::reveal(int move, bool animated) {
    // An analysis or a program is about the board that was asked about, so that must not move on.
    const Scene& scene = *player().scene();
    const bool stays = (showsAnalysis_ && playback().analyst) || playback().program->program().isOpen() ||
                       player().steps() != nullptr;
    player().goTo(stays ? scene.restAsking(move) : Playhead{move, scene.ruleCount(move) - 1}, true, animated);
}

bool Lecture::isAnswered() const {
    return isPosing() ? isPosedAnswered_ : player().scene()->isDecided(player().frame());
}

Verdict Lecture::answer() const {
    return isPosing() ? slide().posed->answer : player().scene()->verdict(askedMove(), askedMove());
}

std::optional<int> Lecture::laterQuestion() const {
    const std::vector<int> questions = player().scene()->questionMoves();
    const auto later = std::ranges::upper_bound(questions, askedMove());
    return later == questions.end() ? std::nullopt : std::optional(*later);
}

std::optional<int> Lecture::questionLeftInLesson() const {
    if (!scratch_ || slide().posed) {
        return scratch_ && !scratch_->answered ? std::optional(0) : std::nullopt;
    }
    const std::vector<int> questions = slide().questionMoves();
    const auto left = std::ranges::lower_bound(questions, scratch_->move + (scratch_->answered ? 1 : 0));
    return left == questions.end() ? std::nullopt : std::optional(*left);
}

Lecture::Next Lecture::comingNext() const {
    const Next onward = index_ + 1 < std::ssize(slides_) ? Next::Board : Next::Nothing;
    const bool hasSteps = player().steps() != nullptr;
    const bool isRecording =
        playback().analyst && playback().analyst->isStepping() && playback().analyst->isBusy();
    if (hasSteps && (player().canGoForward() || isRecording)) {
        return playback().program->isStepping() ? Next::ProgramStep : Next::AnalysisStep;
    }
    if (isPosing()) {
        return isPosedAnswered_ ? onward : Next::Answer;
    }
    const int stepsLeft =
        player().scene()->ruleCount(askedMove()) - 1 - player().scene()->stepOnShow(player().frame());
    return stepsLeft > 1 && stepsRules() && !hasSteps ? Next::Rule
           : stepsLeft > 0                            ? Next::Answer
           : laterQuestion()                          ? Next::Question
           : questionLeftInLesson()                   ? Next::BackToLesson
                                                      : onward;
}

void Lecture::next() {
    player().cancelPreview();
    switch (comingNext()) {
    case Next::ProgramStep: player().forward(); break;
    case Next::AnalysisStep:
        player().seek(player().frame().recording->nextStop(player().frame().step));
        break;
    case Next::Rule: goTo({askedMove(), player().scene()->stepOnShow(player().frame()) + 1}); break;
    case Next::Answer: isPosing() ? pose(true) : reveal(askedMove(), true); break;
    case Next::Question: goTo(player().scene()->restAsking(*laterQuestion())); break;
    case Next::BackToLesson: returnToLesson(*questionLeftInLesson()); break;
    case Next::Board: show(index_ + 1); break;
    case Next::Nothing: emit ended(); return;
    }
    followAnalysis();
}

void Lecture::previous() {
    player().cancelPreview();
    const ScenePtr scene = player().scene();
    const bool hasSteps = player().steps() != nullptr;
    const int move = askedMove();
    const int step = isPosing() ? -1 : scene->stepOnShow(player().frame());
    const std::vector<int> questions = isPosing() ? std::vector<int>() : scene->questionMoves();
    if (hasSteps && player().canGoBack() && !isAnswered()) {
        player().seek(stopBefore(*player().steps()));
    } else if (isPosing() && isPosedAnswered_) {
        pose(false);
    } else if (step > 0 && stepsRules() && !hasSteps && !stepsAnalysis()) {
        goTo({move, step - 1}, true);
    } else if (step >= 0) {
        goTo(scene->restAsking(move), true);
    } else if (const auto later = std::ranges::lower_bound(questions, move); later != questions.begin()) {
        reveal(*(later - 1), false);
    } else if (index_ > 0) {
        show(index_ - 1);
        if (isPosing()) {
            pose(true);
        } else if (const std::vector<int> earlier = player().scene()->questionMoves(); !earlier.empty()) {
            reveal(earlier.back(), false);
        }
    }
    followAnalysis();
}

void Lecture::dropScratch() {
    if (scratch_) {
        returnToLesson(scratch_->move);
    }
}

void Lecture::keepScratch() {
    player().cancelPreview();
    if (!scratch_) {
        return;
    }
    Lesson& lesson = playback().session->lesson();
    const Game& game = slide().game();
    lesson.add(game, tr("Keep as New Board"), {{player().scene(), tr("%1 (what if)").arg(slide().label())}});
    if (lesson.currentIndex(game) == slide().board.index) {
        return; // The lesson is full.
    }
    for (Slide& later : slides_ | std::views::drop(index_ + 1)) {
        later.board.index += later.board.game == &game ? 1 : 0;
    }
    slides_.insert(slides_.begin() + ++index_, {{&game, lesson.currentIndex(game)}, lesson.current(game)});
    scratch_.reset();
    emit changed();
}

bool Lecture::stepsRules() const {
    return !isPosing() && stepsRulesHere_.value_or(usuallyStepsRules_);
}

void Lecture::setStepsRules(bool steps) {
    if (stepsRulesHere_) {
        stepsRulesHere_ = steps;
    } else {
        usuallyStepsRules_ = steps;
        QSettings().setValue(rulesKey, steps);
    }
    emit changed();
}

void Lecture::followAnalysis() {
    if (Analyst* analyst = playback().analyst.get()) {
        const bool steps = stepsAnalysis() && !isAnswered();
        analyst->setActive(showsAnalysis_ || stepsAnalysis());
        analyst->setStepping(steps);
    }
}

void Lecture::setStepsAnalysis(bool steps) {
    stepsAnalysis_ = steps;
    if (steps) {
        playback().program->stepThrough(ProgramPlayer::Stepped::Nothing);
        isPosing() ? pose(false) : goTo(player().scene()->restAsking(askedMove()));
    }
    followAnalysis();
    emit changed();
}

void Lecture::setShowsAnalysis(bool shows) {
    showsAnalysis_ = shows;
    followAnalysis();
    if (shows && !isPosing() && player().canReveal()) {
        player().reveal();
    }
    emit changed();
}

} // namespace chalkgrid::ui
