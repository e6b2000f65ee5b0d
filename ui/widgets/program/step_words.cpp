#include "ui/widgets/program/step_words.h"

#include "ui/output/recording_text.h"

namespace chalkgrid::ui {

QString StepWords::place(const ProgramPlayer& program, int index) {
    const record::Recording& recording = *program.recording();
    const std::size_t count = recording.steps.size();
    const QString step =
        program.step() > index
            ? tr("Ended after %Ln step|Ended after %Ln steps", nullptr, static_cast<int>(count))
        : program.lines().isRecording() ? tr("Step %L1; %L2 recorded so far…").arg(index + 1).arg(count)
                                        : tr("Step %L1 of %L2").arg(index + 1).arg(count);
    const int board = program.lines().boardNumber();
    return board == 0 ? step : tr("%1, on board %2 of %3").arg(step).arg(board).arg(recording.parts.size());
}

QString StepWords::ofCause(const record::Recording& recording, const record::Cause& cause) {
    const int line = recording.steps[cause.printing].line;
    switch (cause.kind) {
    case record::Cause::Kind::WritesCell:
        return tr("This line is the last to write a cell that comes out wrong.");
    case record::Cause::Kind::WritesVariable:
        return tr("This line is the last to write %1, which comes out wrong at line %2.")
            .arg(QString::fromStdString(cause.variable))
            .arg(line);
    case record::Cause::Kind::Decides:
        return tr("This is the last test before the wrong answer at line %1.").arg(line);
    case record::Cause::Kind::Prints: break;
    }
    return tr("The wrong answer comes from this line.");
}

QString StepWords::sentences(const ProgramPlayer& program, int index) {
    const record::Recording& recording = *program.recording();
    const Scene& scene = *program.player().scene();
    const bool mayTell = scene.isDecided(program.player().frame()) && scene.knowsAnswer();
    if (program.step() > index) {
        return mayTell ? RecordingText::ending(recording) : QString();
    }
    QStringList said(program.awaitsFault() ? tr("It goes to the first difference once the run is recorded.")
                                           : QString());
    const bool isFaulty = program.step() == program.faultyStep();
    if (isFaulty && recording.ending == record::Ending::Finished) {
        said << ofCause(recording, *program.cause());
    } else if (recording.ending != record::Ending::Finished && !program.lines().isRecording() &&
               (isFaulty || index == program.lastStep())) {
        // An exception's own words may lack a full stop.
        const QString ending = RecordingText::ending(recording);
        said << (!ending.isEmpty() && ending.back().isLetterOrNumber() ? ending + u'.' : ending);
    }
    for (const record::Touch& touch : recording.steps[index].touches) {
        if (touch.isStray && !recording.partOf(index)->size.contains(touch.cell)) {
            said << tr("This line points at %1, which is off the board.").arg(Scene::nameOf(touch.cell));
        }
    }
    for (const auto& [name, value] : recording.steps[index].variables) {
        if (record::mentions(recording.lineOf(index), {name}) && record::sharesRows(*value)) {
            said << tr("Rows of %1 are one and the same list, so a change to one shows in all of them.")
                        .arg(QString::fromStdString(name));
        }
    }
    said << RecordingText::callsOf(recording, index) << (index == 0 ? program.lines().caveat() : QString());
    said.removeDuplicates();
    said.removeAll(QString());
    return said.join(u' ').trimmed();
}

QString StepWords::legend(const record::Search::View& search) {
    QStringList parts;
    if (!search.marked.empty()) {
        parts << tr("Blue cells are marked in %1.").arg(QString::fromStdString(search.markedIn));
    }
    if (!search.waiting.empty()) {
        parts << tr("Numbered ones wait in %1.").arg(QString::fromStdString(search.waitingIn));
    }
    return parts.join(u' ');
}

} // namespace chalkgrid::ui
