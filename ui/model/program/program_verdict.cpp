// What ProgramPlayer says of a program.
#include "ui/model/program/program_player.h"

namespace chalkgrid::ui {

using check::Ending;

QString ProgramPlayer::placeOfFault() const {
    std::optional<SourceLine> place = blamedLine(errors(), program_.built()->sources());
    if (!place && stepped_ != Stepped::Solution && recording() &&
        recording()->ending != record::Ending::Finished && !recording()->steps.empty() &&
        (recording()->ending == record::Ending::Crash) ==
            (answers_.answer()->result.run.ending == Ending::Crash)) {
        place = {QString::fromStdString(recording()->files[recording()->steps.back().file].name),
                 recording()->steps.back().line};
    }
    return !place ? QString()
           : place->file == program_.built()->name()
               ? tr(" at line %1").arg(place->line)
               : tr(" at line %1 of %2").arg(place->line).arg(place->file);
}

Verdict ProgramPlayer::verdictOfBuild() const {
    const QString name = program_.built()->name();
    if (!board_.reasonBeyond().isEmpty()) {
        return {Tone::Neutral, tr("%1 is not judged here: %2.").arg(name, board_.reasonBeyond())};
    }
    if (answers_.failure()) {
        return {Tone::Attention, answers_.failure()->message};
    }
    if (isHidden()) {
        return {Tone::Neutral, tr("Will %1 get it right?").arg(name)};
    }
    if (!answers_.answer()) {
        return {Tone::Neutral, tr("Running %1…").arg(name)};
    }
    const check::Run& run = answers_.answer()->result.run;
    switch (run.ending) {
    case Ending::Crash:
        return {Tone::Bad,
                tr("%1 crashes%2: %3").arg(name, placeOfFault(), causeOfCrash(run.errors, run.cause, name))};
    case Ending::Timeout:
        return {Tone::Bad, tr("%1 hangs%2: it does not end in time.").arg(name, placeOfFault())};
    case Ending::OutputLimit: return {Tone::Bad, tr("%1 prints without end%2.").arg(name, placeOfFault())};
    case Ending::Finished: break;
    }
    if (!board_.scene()->knowsAnswer()) {
        return {Tone::Neutral, tr("%1 is not judged here: the expected answer is unknown.").arg(name)};
    }
    if (answers_.answer()->result.isRight) {
        return {Tone::Good, tr("%1 agrees.").arg(name)};
    }
    return {Tone::Bad,
            tr("%1 disagrees: %2.").arg(name, answers_.answer()->difference) +
                (answers_.answer()->result.fill > 0 ? tr(" It is right only if new memory holds zeros.")
                                                    : QString())};
}

Verdict ProgramPlayer::verdict() const {
    const std::optional<CheckError>& error = program_.error();
    const std::optional<SourceLine> place =
        error ? blamedLine(error->details, program_.sources()) : std::nullopt;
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
    return answers_.answer() && !isHidden() ? std::optional(answers_.answer()->output) : std::nullopt;
}

QString ProgramPlayer::errors() const {
    return answers_.answer() && !isHidden() ? QString::fromStdString(answers_.answer()->result.run.errors)
                                            : QString();
}

QString ProgramPlayer::whyNoRecording() const {
    if (!player_.scene()->reasonToHideText(player_.frame()).isEmpty()) {
        return player_.scene()->reasonToHideText(player_.frame());
    }
    if (recording()) {
        return {};
    }
    if (stepped_ == Stepped::Solution && !lines_.failure()) {
        return !solution_.built() ? tr("Building %1…").arg(solution_.name())
               : !board_.reasonBeyond().isEmpty()
                   ? tr("There is nothing to step through: %1.").arg(board_.reasonBeyond())
                   : tr("Recording…");
    }
    return lines_.failure()
               ? (lines_.failure()->message + u' ' + lines_.failure()->details.left(300)).trimmed()
           : !program_.built() || !board_.reasonBeyond().isEmpty() ? verdict().headline
                                                                   : tr("Recording…");
}

} // namespace chalkgrid::ui
