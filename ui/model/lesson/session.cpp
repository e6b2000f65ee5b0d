#include "ui/model/lesson/session.h"

#include "ui/model/board/comparison.h"
#include "ui/runner/exercise/teachers_programs.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace chalkgrid::ui {

Session::Session(Lesson& lesson, const Game& game, const Preferences& preferences)
    : lesson_(lesson), game_(game), player_(new Player(preferences, lesson.current(game).scene, this)),
      editor_(game.createEditor(*player_)), program_(new LiveProgram(game, this)),
      solution_(new LiveProgram(game, this)),
      programPlayer_(new ProgramPlayer(game, *program_, *solution_, *player_)),
      random_(QRandomGenerator::global()->generate64()) {
    program_->setOptions(checkOptions());
    connect(&lesson, &Lesson::checkingChanged, this, [this] { program_->setOptions(checkOptions()); });
    connect(
        programPlayer_, &ProgramPlayer::changed, this,
        [this] {
            if (isSeeking()) {
                seek(sought_);
            }
        },
        Qt::QueuedConnection);
    connect(editor_, &Editor::edited, this, [this](const Edit& edit) { commit(edit, streak_); });
    connect(&lesson, &Lesson::showBoard, this, [this](const Game* changed, int position, Arrival arrival) {
        if (changed == &game_) {
            drawing_.cancel();
            stopSeeking();
            player_->setScene(lesson_.current(game_).scene, position, arrival);
        }
    });
}

void Session::commit(const Edit& edit, Lesson::Streak streak) {
    lesson_.edit(game_, edit, player_->restingPosition(), streak);
}

void Session::resizeBoard(Size size) {
    const QScopedValueRollback streak(streak_, Lesson::Streak::Size);
    editor_->resize(size);
}

void Session::addBlankBoard() {
    editor_->setMode(0);
    lesson_.add(game_, tr("New Board"), {{game_.blank(*player_->scene())}});
}

void Session::duplicateBoard() {
    Entry copy = lesson_.current(game_);
    copy.title = copy.title.isEmpty() ? QString() : tr("%1 (copy)").arg(copy.title);
    copy.isPlaceholder = false;
    lesson_.add(game_, tr("Duplicate Board"), {copy});
}

void Session::putRandomBoard() {
    const auto put = [this](const ScenePtr& scene) { lesson_.put(game_, tr("Random Board"), {scene}); };
    if (game_.abilities().answersAtOnce) {
        put(game_.random(*player_->scene(), random_));
    } else if (!drawing_.isRunning()) {
        drawing_.start(
            [put, &game = game_, like = player_->scene(), seed = random_.next()](BackgroundJob::Run& run) {
                Random draws(seed);
                return std::bind_front(put, game.acceptedBoard(*like, draws, run.stop()));
            });
    }
}

void Session::stepThrough(const check::Failure& failure) {
    lesson_.put(game_, tr("Failing Case"),
                {game_.compare(failure.cases[failure.culprit], failure.answer).scene});
    programPlayer_->keepCompany(failure);
    programPlayer_->goToFault();
}

const check::Failure* Session::smallestFailure() const {
    return programPlayer_->isHidden() ? nullptr : program_->failure();
}

void Session::goToSuspect() {
    if (const LineHints::Suspect* suspect = program_->hints().suspect();
        suspect != nullptr && smallestFailure() != nullptr) {
        const LineHints::Repair* repair = program_->hints().repair();
        const SourceLine line = repair != nullptr ? SourceLine{repair->file, repair->line}
                                                  : SourceLine{suspect->file, suspect->line};
        stepThrough(check::Failure(*smallestFailure()));
        programPlayer_->goToFault(line);
    }
}

void Session::goToFirstDifference() {
    seek(Sought::Difference);
}

void Session::goToSmallestFailure() {
    seek(Sought::Smallest);
}

void Session::seek(Sought sought) {
    const bool isBuilt = program_->built() && !program_->isBuilding();
    const bool isHere = isBuilt && sought == Sought::Difference && programPlayer_->isWrongHere();
    const bool isInVain =
        !program_->isOpen() || programPlayer_->isHidden() || (program_->error() && !program_->isBuilding());
    const bool isElsewhere =
        sought == Sought::Difference
            ? !programPlayer_->awaitsAnswer() && (program_->report() || smallestFailure() != nullptr)
            : program_->report().has_value();
    const bool isKnown = isHere || (isBuilt && isElsewhere);
    const Sought still = isInVain || isKnown ? Sought::Nothing : sought;
    if (std::exchange(sought_, still) != still) {
        emit seekingChanged();
    }
    if (sought == Sought::Nothing || isInVain || !isKnown) {
        return;
    }
    if (isHere) {
        programPlayer_->goToFault();
    } else if (const check::Failure* smallest = smallestFailure()) {
        stepThrough(check::Failure(*smallest));
    }
}

bool Session::isAllowed() const {
    return game_.programs() == nullptr || game_.programs()->isAllowed();
}

void Session::allow() {
    game_.programs()->allowForGood();
    player_->askAgain();
    emit allowed();
}

} // namespace chalkgrid::ui
