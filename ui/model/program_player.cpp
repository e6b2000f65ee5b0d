#include "ui/model/program_player.h"

#include "ui/model/comparison.h"
#include "ui/model/program_marks.h"
#include "ui/runner/exercise/grid_exercise.h"

#include <set>

namespace chalkgrid::ui {
namespace {

using check::Ending;

/// With the variables that lie in one, such as ocean.grid.
void eachBoardShaped(const record::Step& step, Size board,
                     const std::function<void(const std::string&, const record::Value&)>& visit) {
    for (const auto& [name, value] : step.variables) {
        if (record::hasShapeOfBoard(*value, board)) {
            visit(name, *value);
        }
        for (std::size_t i = 0; i < value->keys.size(); ++i) {
            if (record::hasShapeOfBoard(*value->items[i], board)) {
                visit(name + '.' + value->keys[i], *value->items[i]);
            }
        }
    }
}

/// A game's transcript begins with what its earlier moves print, which is not on show.
std::string_view withoutEarlierMoves(std::string_view output, const check::Case& asked,
                                     const QString& expectedNow) {
    const std::vector<std::string_view> lines = check::splitLines(output);
    const std::size_t earlier = check::splitLines(asked.expected).size() -
                                std::min(check::splitLines(asked.expected).size(),
                                         check::splitLines(expectedNow.toStdString()).size());
    return earlier == 0 ? output
           : earlier >= lines.size()
               ? std::string_view()
               : output.substr(output.rfind('\n', lines[earlier].data() - output.data()) + 1);
}

} // namespace

ProgramPlayer::ProgramPlayer(const Game& game, LiveProgram& program, LiveProgram& solution, Player& player)
    : QObject(&player), game_(game), program_(program), solution_(solution), player_(player) {
    connect(&player, &Player::changed, this, &ProgramPlayer::follow);
    for (const LiveProgram* live : {&program, &solution}) {
        connect(live, &LiveProgram::changed, this, [this] {
            if (!source().isOpen()) {
                stepThrough(Stepped::Nothing);
            }
            ask();
            publish();
        });
    }
    follow();
}

void ProgramPlayer::follow() {
    if (program_.isOpen() || isStepping()) {
        ask();
        publish();
    }
}

ProgramPlayer::Answer ProgramPlayer::answerOn(const Game& game, RunnableProgram& program, const Scene& scene,
                                              const Frame& frame, const StopToken& stop) {
    constexpr std::size_t mostShownBytes = 64 * 1024;
    const check::Case asked = game.caseOf(scene, frame);
    const int move = scene.askedMove(frame.at);
    Answer answer{program.run(asked, stop)};
    const check::Run& run = answer.result.run;
    answer.output = QString::fromStdString(std::string(
        withoutEarlierMoves(run.output, asked, scene.expectedText(move)).substr(0, mostShownBytes)));
    if (answer.result.isRight || run.ending != Ending::Finished || !scene.knowsAnswer()) {
        return answer;
    }
    const Comparison comparison = game.compare(asked, {run.ending, run.output});
    const auto inOneLine = [](const QString& text) {
        return text.trimmed().replace(u'\n', ", ").simplified().left(80);
    };
    const QString got = inOneLine(comparison.actual.answer);
    const QString wanted = inOneLine(comparison.expected.answer);
    const qsizetype cells = std::ssize(comparison.expected.differing);
    answer.difference = check::splitWords(run.output).empty() ? tr("it prints nothing")
                        : !run.cause.empty()
                            ? QString::fromStdString(run.cause).remove(QRegularExpression(R"(\.\z)"))
                        : got != wanted ? (wanted.isEmpty() ? tr("%1, where the board is expected").arg(got)
                                                            : tr("%1, not %2").arg(got, wanted))
                        : cells == 1    ? tr("the marked cell differs")
                        : cells > 1     ? tr("the %1 marked cells differ").arg(cells)
                                        : tr("its output differs");
    if (scene.subject() == Subject::LastMove && comparison.scene->lastPosition() < move) {
        answer.difference =
            tr("already at “%1”, %2")
                .arg(scene.positionLabel(comparison.scene->lastPosition()), answer.difference);
    } else {
        answer.differing = comparison.expected.differing;
    }
    return answer;
}

void ProgramPlayer::ask() {
    const Frame frame{player_.frame().at};
    const bool hasProgram = program_.built() || source().built();
    const ScenePtr scene =
        hasProgram && player_.scene()->pending() != Pending::Answer ? player_.scene() : nullptr;
    const int move = scene ? scene->askedMove(frame.at) : 0;
    bool isOtherBoard = false;
    if (std::pair(std::exchange(scene_, scene), std::exchange(move_, move)) != std::pair(scene, move)) {
        // A drag's every preview is another board, and a long game's text is slow to write.
        const bool isDragged = player_.isPreviewing();
        const QString texts =
            scene && !isDragged ? scene->programInput(frame) + scene->expectedText(move) : QString();
        const QString beyond = scene ? scene->reasonBeyondExercise(frame) : QString();
        isOtherBoard = std::pair(std::exchange(texts_, texts), std::exchange(beyond_, beyond)) !=
                           std::pair(texts, beyond) ||
                       isDragged;
    }
    if (std::exchange(asked_, program_.built()).lock() != program_.built() || isOtherBoard ||
        !program_.built()) {
        startAnswering();
    }
    if (std::exchange(recorded_, source().built()).lock() != source().built() || isOtherBoard ||
        !source().built()) {
        recorder_.cancel();
        recording_.reset();
        recordingFailure_.reset();
        step_ = 0;
    }
    record();
}

void ProgramPlayer::startAnswering() {
    answering_.cancel();
    answer_.reset();
    failure_.reset();
    if (!scene_ || !beyond_.isEmpty() || !program_.built()) {
        return;
    }
    answering_.start([this, &game = game_, built = program_.built(), scene = scene_,
                      frame = Frame{player_.frame().at}](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            return [this, answer = answerOn(game, *built, *scene, frame, run.stop())] {
                answer_ = answer;
                record();
                publish();
            };
        } catch (const CheckError& error) {
            return [this, error] {
                failure_ = error;
                publish();
            };
        }
    });
}

void ProgramPlayer::record() {
    // A crash or a hang is recorded for the sake of its line.
    const bool isWanted = isStepping() || (answer_ && answer_->result.run.ending != Ending::Finished);
    if (!isWanted || !source().built() || !scene_ || !beyond_.isEmpty() || recording_ || recordingFailure_ ||
        recorder_.isRunning()) {
        return;
    }
    recorder_.start([this, &game = game_, built = source().built(), scene = scene_,
                     frame = Frame{player_.frame().at}](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            const auto made = std::make_shared<const record::Recording>(
                built->record(game.caseOf(*scene, frame), scene->surface().size, usualStepLimit, run.stop()));
            std::set<std::string> names;
            for (const record::Step& step : made->steps) {
                eachBoardShaped(step, made->board,
                                [&](const std::string& name, const record::Value&) { names.insert(name); });
            }
            return [this, made, names, caveat = built->recordingCaveat()] {
                recording_ = made;
                caveat_ = caveat;
                boardVariables_.clear();
                std::ranges::transform(names, std::back_inserter(boardVariables_), QString::fromStdString);
                if (!boardVariables_.contains(variableOnBoard_)) {
                    variableOnBoard_.clear();
                }
                emit player_.changed();
            };
        } catch (const CheckError& error) {
            return [this, error] {
                recordingFailure_ = error;
                publish();
            };
        }
    });
}

bool ProgramPlayer::isHidden() const {
    const Frame frame = player_.frame();
    return !player_.scene()->isDecided(frame) || !player_.scene()->reasonToHideText(frame).isEmpty();
}

void ProgramPlayer::publish() {
    auto marks = std::make_shared<ProgramMarks>();
    if (isStepping() && recording_ && !recording_->steps.empty()) {
        const record::Step& now =
            recording_->steps[std::min<std::size_t>(step_, recording_->steps.size() - 1)];
        marks->touched = step_ < std::ssize(recording_->steps) ? now.cells : Cells();
        eachBoardShaped(now, recording_->board, [&](const std::string& name, const record::Value& value) {
            if (name == variableOnBoard_.toStdString()) {
                marks->values = record::onBoard(value, recording_->board);
            }
        });
    }
    if (answer_ && !isHidden() && stepped_ != Stepped::Solution && (!isStepping() || step_ == lastStep())) {
        marks->differing = answer_->differing;
    }
    player_.setMarks(program_.isOpen() || isStepping() ? marks : nullptr);
    emit changed();
}

QString ProgramPlayer::placeOfFault() const {
    std::optional<SourceLine> place = RunWords::blamedLine(errors(), program_.built()->sources());
    if (!place && stepped_ != Stepped::Solution && recording_ &&
        recording_->ending != record::Ending::Finished && !recording_->steps.empty() &&
        (recording_->ending == record::Ending::Crash) == (answer_->result.run.ending == Ending::Crash)) {
        place = {QString::fromStdString(recording_->files[recording_->steps.back().file].name),
                 recording_->steps.back().line};
    }
    return !place ? QString()
           : place->file == program_.built()->name()
               ? tr(" at line %1").arg(place->line)
               : tr(" at line %1 of %2").arg(place->line).arg(place->file);
}

Verdict ProgramPlayer::verdictOfBuild() const {
    const QString name = program_.built()->name();
    if (!beyond_.isEmpty()) {
        return {Tone::Neutral, tr("%1 is not judged here: %2.").arg(name, beyond_)};
    }
    if (failure_) {
        return {Tone::Attention, failure_->message};
    }
    if (isHidden()) {
        return {Tone::Neutral, tr("Will %1 get it right?").arg(name)};
    }
    if (!answer_) {
        return {Tone::Neutral, tr("Running %1…").arg(name)};
    }
    const check::Run& run = answer_->result.run;
    switch (run.ending) {
    case Ending::Crash:
        return {
            Tone::Bad,
            tr("%1 crashes%2: %3").arg(name, placeOfFault(), RunWords::causeOfCrash(run.errors, run.cause))};
    case Ending::Timeout:
        return {Tone::Bad, tr("%1 hangs%2: it does not end in time.").arg(name, placeOfFault())};
    case Ending::OutputLimit: return {Tone::Bad, tr("%1 prints without end%2.").arg(name, placeOfFault())};
    case Ending::Finished: break;
    }
    if (!scene_->knowsAnswer()) {
        return {Tone::Neutral, tr("%1 is not judged here: the expected answer is unknown.").arg(name)};
    }
    if (answer_->result.isRight) {
        return {Tone::Good, tr("%1 agrees.").arg(name)};
    }
    return {Tone::Bad,
            tr("%1 disagrees: %2.").arg(name, answer_->difference) +
                (answer_->result.fill > 0 ? tr(" It is right only if new memory holds zeros.") : QString())};
}

Verdict ProgramPlayer::verdict() const {
    const std::optional<CheckError>& error = program_.error();
    const std::optional<SourceLine> place =
        error ? RunWords::blamedLine(error->details, program_.sources()) : std::nullopt;
    const QString trouble = !error  ? QString()
                            : place ? tr("%1 does not compile at line %2.").arg(place->file).arg(place->line)
                                    : error->message;
    if (!program_.built()) {
        return !program_.isOpen() ? Verdict()
               : error && !program_.isBuilding()
                   ? Verdict{Tone::Bad, trouble}
                   : Verdict{Tone::Neutral, tr("Building %1…").arg(program_.name())};
    }
    const Verdict ofBuild = verdictOfBuild();
    if (program_.isBuilding() || error) {
        return {Tone::Attention,
                tr("%1 Old build: %2")
                    .arg(program_.isBuilding() ? tr("Building again…") : trouble, ofBuild.headline)};
    }
    return ofBuild;
}

std::optional<QString> ProgramPlayer::output() const {
    return answer_ && !isHidden() ? std::optional(answer_->output) : std::nullopt;
}

QString ProgramPlayer::errors() const {
    return answer_ && !isHidden() ? QString::fromStdString(answer_->result.run.errors) : QString();
}

QString ProgramPlayer::whyNoRecording() const {
    if (!player_.scene()->reasonToHideText(player_.frame()).isEmpty()) {
        return player_.scene()->reasonToHideText(player_.frame());
    }
    if (recording_) {
        return {};
    }
    if (stepped_ == Stepped::Solution && !recordingFailure_) {
        return !solution_.built()   ? tr("Building %1…").arg(solution_.name())
               : !beyond_.isEmpty() ? tr("There is nothing to step through: %1.").arg(beyond_)
                                    : tr("Recording…");
    }
    return recordingFailure_
               ? (recordingFailure_->message + u' ' + recordingFailure_->details.left(300)).trimmed()
           : !program_.built() || !beyond_.isEmpty() ? verdict().headline
                                                     : tr("Recording…");
}

bool ProgramPlayer::hasSolution() const {
    return game_.exercise() != nullptr && !game_.exercise()->definition().solution.isEmpty();
}

void ProgramPlayer::stepThrough(Stepped stepped) {
    if (!(stepped == Stepped::Solution ? hasSolution() : program_.isOpen())) {
        stepped = Stepped::Nothing;
    }
    if (stepped == Stepped::Solution && !game_.exercise()->programs().isAllowed()) {
        emit permissionNeeded();
        return;
    }
    if (stepped == Stepped::Solution && !solution_.isOpen()) {
        solution_.open(game_.exercise()->solutionAsHandIn().value());
    }
    if (std::exchange(stepped_, stepped) != stepped) {
        player_.setSteps(isStepping() ? this : nullptr);
        ask();
        publish();
        emit steppingChanged();
    }
}

int ProgramPlayer::lastStep() const {
    return !recording_ ? 0
                       : std::max(0, static_cast<int>(recording_->steps.size()) -
                                         (recording_->ending == record::Ending::Finished ? 0 : 1));
}

void ProgramPlayer::setStep(int step) {
    step_ = std::clamp(step, 0, lastStep());
}

std::optional<QString> ProgramPlayer::click(Cell cell) {
    return recording_ && !runToCell(cell) ? tr("No line points at %1.").arg(Scene::nameOf(cell)) : QString();
}

void ProgramPlayer::goTo(int step) {
    player_.seek(step);
}

void ProgramPlayer::stepOver() {
    if (isStepping() && step_ < lastStep()) {
        goTo(recording_->stepOver(step_));
    }
}

bool ProgramPlayer::runToLine(int file, int line) {
    const std::optional<int> found =
        recording_
            ? recording_->next(
                  step_, [&](const record::Step& step) { return step.file == file && step.line == line; })
            : std::nullopt;
    goTo(found.value_or(step_));
    return found.has_value();
}

bool ProgramPlayer::runToCell(Cell cell) {
    const std::optional<int> found =
        recording_
            ? recording_->next(step_, [&](const record::Step& step) { return contains(step.cells, cell); })
            : std::nullopt;
    goTo(found.value_or(step_));
    return found.has_value();
}

std::optional<int> ProgramPlayer::faultyStep() const {
    return !recording_ || recording_->steps.empty() || isHidden() ? std::nullopt
           : recording_->ending != record::Ending::Finished       ? std::optional(lastStep())
           : scene_->knowsAnswer()                                ? recording_->stepOfFirstDifference()
                                                                  : std::nullopt;
}

void ProgramPlayer::showOnBoard(const QString& variable) {
    variableOnBoard_ = variable;
    publish();
}

} // namespace chalkgrid::ui
