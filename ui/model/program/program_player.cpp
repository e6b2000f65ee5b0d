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
    connect(&answers_, &LiveAnswer::arrived, this, &ProgramPlayer::ask);
    connect(&lines_, &LiveRecording::arrived, this, [this] {
        if (!boardVariables().contains(variableOnBoard_)) {
            variableOnBoard_.clear();
        }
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

bool ProgramPlayer::isHidden() const {
    const Frame frame = player_.frame();
    return !player_.scene()->isDecided(frame) || !player_.scene()->reasonToHideText(frame).isEmpty();
}

void ProgramPlayer::publish() {
    auto marks = std::make_shared<ProgramMarks>();
    if (isStepping()) {
        lines_.mark(*marks, variableOnBoard_);
    }
    if (answers_.answer() && !isHidden() && stepped_ != Stepped::Solution &&
        (!isStepping() || step() == lastStep())) {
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
        player_.setSteps(isStepping() ? this : nullptr);
        ask();
        emit steppingChanged();
    }
}

std::optional<QString> ProgramPlayer::click(Cell cell) {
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
    return runTo([&](const record::Step& one) { return one.file == file && one.line == line; });
}

bool ProgramPlayer::runToCell(Cell cell) {
    return runTo([&](const record::Step& one) { return contains(one.cells, cell); });
}

std::optional<int> ProgramPlayer::faultyStep() const {
    if (!recording() || recording()->steps.empty() || isHidden()) {
        return std::nullopt;
    }
    if (recording()->ending != record::Ending::Finished) {
        return lastStep();
    }
    return board_.scene()->knowsAnswer() ? recording()->stepOfFirstDifference() : std::nullopt;
}

void ProgramPlayer::showOnBoard(const QString& variable) {
    variableOnBoard_ = variable;
    publish();
}

} // namespace chalkgrid::ui
