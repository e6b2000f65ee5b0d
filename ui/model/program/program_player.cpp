#include "ui/model/program/program_player.h"

#include "ui/runner/exercise/teachers_programs.h"

namespace chalkgrid::ui {

ProgramPlayer::ProgramPlayer(const Game& game, LiveProgram& program, LiveProgram& solution, Player& player)
    : QObject(&player), game_(game), program_(program), solution_(solution), player_(player), answers_(game),
      lines_(game) {
    connect(&player, &Player::changed, this, &ProgramPlayer::follow);
    for (const LiveProgram* live : {&program, &solution}) {
        connect(live, &LiveProgram::changed, this, [this] {
            if (!source().isOpen()) {
                stepThrough(Stepped::Nothing);
            }
            ask();
        });
    }
    connect(&answers_, &LiveAnswer::arrived, this, [this] {
        findCause();
        ask();
    });
    connect(&lines_, &LiveRecording::arrived, this, [this] {
        if (!lines_.isRecording() && !lines_.boardVariables().contains(variableOnBoard_)) {
            variableOnBoard_.clear();
        }
        findCause();
        emit player_.changed();
    });
    follow();
}

void ProgramPlayer::follow() {
    if (program_.isOpen() || isStepping()) {
        ask();
    }
}

void ProgramPlayer::ask() {
    const bool isOtherBoard = board_.follow(player_, program_.built() || source().built());
    answers_.follow(program_.built(), board_, isOtherBoard);
    lines_.follow(source().built(), isOtherBoard);
    // A crash or a hang is recorded for the sake of its line.
    if (isStepping() || answers_.endsBadly()) {
        lines_.record(board_);
    }
    publish();
}

void ProgramPlayer::findCause() {
    cause_.reset();
    if (recording() == nullptr || lines_.isRecording()) {
        return;
    }
    const bool isAnswered = answers_.answer() && stepped_ != Stepped::Solution;
    if (recording()->ending == record::Ending::Finished) {
        cause_ = record::causeOfDifference(*recording(), isAnswered ? answers_.answer()->differing : Cells());
    }
    if ((isAnswered || recording()->ending != record::Ending::Finished) &&
        std::exchange(awaitsFault_, false)) {
        goToAwaited();
    }
}

void ProgramPlayer::goToAwaited() {
    goTo(faultyStep().value_or(step()));
    const std::optional<SourceLine> line = std::exchange(awaitedLine_, std::nullopt);
    for (int file = 0; line && file < std::ssize(recording()->files); ++file) {
        if (recording()->files[file]->name != line->file.toStdString()) {
            continue;
        }
        const auto before =
            std::span(recording()->steps).first(std::min<std::size_t>(step() + 1, recording()->steps.size()));
        const auto last = std::find_if(before.rbegin(), before.rend(), [&](const record::Step& one) {
            return one.file == file && one.line == line->line;
        });
        last != before.rend() ? goTo(static_cast<int>(before.rend() - last) - 1)
                              : void(runToLine(file, line->line));
    }
}

void ProgramPlayer::goToFault(const SourceLine& line) {
    stepThrough(Stepped::Program);
    awaitsFault_ = isStepping();
    awaitedLine_ = line;
    findCause();
}

void ProgramPlayer::goToFault() {
    awaitedLine_.reset();
    stepThrough(Stepped::Program);
    awaitsFault_ = isStepping();
    findCause();
}

void ProgramPlayer::stopRecording() {
    recording() != nullptr ? lines_.stop() : stepThrough(Stepped::Nothing);
}

void ProgramPlayer::keepCompany(const check::Failure& failure) {
    constexpr std::size_t mostBoardsShown = 50;
    board_.keep(failure.cases.size() > 1 && failure.cases.size() <= mostBoardsShown
                    ? std::make_shared<const Company>(Company{failure.cases, failure.culprit})
                    : nullptr);
    ask();
}

bool ProgramPlayer::isWrongHere() const {
    return answers_.answer() && !answers_.answer()->result.isRight && !isHidden() &&
           board_.scene()->knowsAnswer();
}

bool ProgramPlayer::isHidden() const {
    const Frame frame = player_.frame();
    return !player_.scene()->isDecided(frame) || !player_.scene()->reasonToHideText(frame).isEmpty();
}

void ProgramPlayer::publish() {
    auto marks = std::make_shared<ProgramMarks>();
    if (isStepping() && player_.scene()->reasonToHideText(player_.frame()).isEmpty()) {
        lines_.mark(*marks, variableOnBoard_);
    }
    if (answers_.answer() && !isHidden() && stepped_ != Stepped::Solution && !marks->otherBoard) {
        marks->differing = answers_.answer()->differing;
    }
    player_.setMarks(program_.isOpen() || isStepping() ? marks : nullptr);
    emit changed();
}

void ProgramPlayer::stepThrough(Stepped stepped) {
    if (!(stepped == Stepped::Solution ? hasSolution() : program_.isOpen())) {
        stepped = Stepped::Nothing;
    }
    if (stepped == Stepped::Solution && !game_.programs()->isAllowed()) {
        emit permissionNeeded();
        return;
    }
    if (stepped == Stepped::Solution && !solution_.isOpen()) {
        solution_.open(*game_.solution());
    }
    if (std::exchange(stepped_, stepped) != stepped) {
        awaitsFault_ = false;
        player_.setSteps(isStepping() ? this : nullptr);
        ask();
        emit steppingChanged();
    }
}

std::optional<QString> ProgramPlayer::click(Cell cell) {
    if (recording() != nullptr && stepped_ == Stepped::Program && isWrongHere() &&
        contains(answers_.answer()->differing, cell)) {
        if (const std::optional<int> write = record::lastWriteOfOutput(*recording(), cell)) {
            goTo(*write);
            return tr("This line last wrote %1.").arg(Scene::nameOf(cell));
        }
    }
    return recording() && !runToCell(cell) ? tr("No line points at %1.").arg(Scene::nameOf(cell)) : QString();
}

void ProgramPlayer::goTo(int step) {
    player_.seek(step);
}

void ProgramPlayer::stepOver() {
    if (isStepping() && step() < lastStep()) {
        goTo(recording()->stepOver(step()));
    }
}

bool ProgramPlayer::runTo(const std::function<bool(const record::Step&)>& fits) {
    const std::optional<int> found = lines_.nextStep(fits);
    goTo(found.value_or(step()));
    return found.has_value();
}

bool ProgramPlayer::runToLine(int file, int line) {
    // A function's head stands for its first step, and a line that goes on a statement for that statement.
    const record::Statement* statement =
        recording() != nullptr ? recording()->files.at(file)->around(line, line) : nullptr;
    const bool isHead = statement != nullptr && line <= statement->headEnd;
    return runTo([&](const record::Step& one) { return one.file == file && one.line == line; }) ||
           (isHead && runTo([&](const record::Step& one) {
                return one.file == file && statement->covers(one.line) &&
                       (one.previous < 0 || !statement->covers(recording()->steps[one.previous].line));
            }));
}

bool ProgramPlayer::runToLastWrite(const QString& variable) {
    const int last = recording() != nullptr ? static_cast<int>(recording()->steps.size()) - 1 : -1;
    const std::optional<int> write =
        last < 0 ? std::nullopt
                 : record::lastWrite(*recording(), std::min(step(), last), variable.toStdString());
    goTo(write.value_or(step()));
    return write.has_value();
}

bool ProgramPlayer::runToCell(Cell cell) {
    return runTo([&](const record::Step& one) { return contains(one.cells(), cell); });
}

std::optional<int> ProgramPlayer::faultyStep() const {
    if (!recording() || recording()->steps.empty() || lines_.isRecording() || isHidden()) {
        return std::nullopt;
    }
    if (recording()->ending != record::Ending::Finished) {
        return recording()->ending == record::Ending::Repeats && recording()->repeatsACall
                   ? std::max(0, recording()->steps.back().caller)
                   : lastStep();
    }
    return board_.scene()->knowsAnswer() && cause_ ? std::optional(cause_->step) : std::nullopt;
}

void ProgramPlayer::showOnBoard(const QString& variable) {
    variableOnBoard_ = variable;
    publish();
}

} // namespace chalkgrid::ui
