// What ProgramPlayer says of a program.
#include "engine/record/repeats.h"
#include "ui/model/program/program_player.h"

namespace chalkgrid::ui {

using check::Ending;

std::optional<SourceLine> ProgramPlayer::lineOfFault() const {
    if (!answers_.endsBadly() || isHidden()) {
        return std::nullopt;
    }
    const record::Recording* run =
        stepped_ != Stepped::Solution && recording() != nullptr && !recording()->steps.empty() ? recording()
                                                                                               : nullptr;
    const auto in = [run](int step, int line) {
        return SourceLine{QString::fromStdString(run->codeOf(step).name), line};
    };
    const int last = run != nullptr ? static_cast<int>(run->steps.size()) - 1 : 0;
    if (run != nullptr && run->ending == record::Ending::Repeats) {
        return in(last, run->loop);
    }
    if (answers_.answer()->result.run.ending == Ending::Crash) {
        const std::optional<SourceLine> blamed = blamedLine(errors(), program_.built()->sources());
        return !blamed && run != nullptr && run->ending == record::Ending::Crash
                   ? in(last, run->steps.back().line)
                   : blamed;
    }
    if (run != nullptr && run->ending == record::Ending::StepLimit) {
        const auto [loop, step] = record::loopStillRunning(*run);
        return loop != nullptr ? std::optional(in(step, loop->firstLine)) : std::nullopt;
    }
    return run != nullptr && run->ending == record::Ending::Timeout
               ? std::optional(in(last, run->steps.back().line))
               : std::nullopt;
}

QString ProgramPlayer::sentenceOnFault() const {
    const QString& subject = answers_.answer()->subject;
    const check::Run& run = answers_.answer()->result.run;
    const std::optional<SourceLine> place = lineOfFault();
    const auto placed = [&](const QString& nowhere, const QString& atLine, const QString& inFile,
                            const auto&... more) {
        return !place ? nowhere.arg(subject, more...)
               : place->file == program_.built()->name()
                   ? atLine.arg(subject, QString::number(place->line), more...)
                   : inFile.arg(subject, QString::number(place->line), place->file, more...);
    };
    if (run.ending == Ending::Crash) {
        return placed(tr("%1 crashes: %2"), tr("%1 crashes at line %2: %3"),
                      tr("%1 crashes at line %2 of %3: %4"), causeOfCrash(run.errors, run.cause));
    }
    if (run.ending == Ending::Timeout) {
        return placed(tr("%1 hangs: it does not end in time."),
                      tr("%1 hangs at line %2: it does not end in time."),
                      tr("%1 hangs at line %2 of %3: it does not end in time."));
    }
    return placed(tr("%1 prints without end."), tr("%1 prints without end at line %2."),
                  tr("%1 prints without end at line %2 of %3."));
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
    if (answers_.endsBadly()) {
        return {Tone::Bad, sentenceOnFault()};
    }
    const QString& subject = answers_.answer()->subject;
    if (!board_.scene()->knowsAnswer()) {
        return {Tone::Neutral, tr("%1 is not judged here: the expected answer is unknown.").arg(subject)};
    }
    if (answers_.answer()->result.isRight) {
        return {Tone::Good, tr("%1 agrees.").arg(subject)};
    }
    return {Tone::Bad,
            tr("%1 disagrees: %2.").arg(subject, answers_.answer()->difference) +
                (answers_.answer()->result.fill > 0 ? u' ' + tr("It is right only if new memory holds zeros.")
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

std::optional<Verdict> ProgramPlayer::standing() const {
    if (!program_.isOpen() || isHidden() || stepped_ == Stepped::Solution || player_.frame().recording) {
        return std::nullopt;
    }
    if (program_.error()) {
        return Verdict{Tone::Bad, program_.error()->kind == CheckError::Kind::CompileError
                                      ? tr("It does not compile")
                                      : tr("It cannot be run")};
    }
    if (!program_.built() || program_.isBuilding()) {
        return Verdict{Tone::Neutral, tr("Building…")};
    }
    if (isStepping() && lines_.isOnOtherBoard()) {
        return Verdict{Tone::Neutral, tr("Another board of the same input"),
                       tr("The line above is about the board on which it goes wrong.")};
    }
    if (isWrongHere()) {
        const Ending ending = answers_.answer()->result.run.ending;
        return Verdict{Tone::Bad, ending == Ending::Finished ? tr("Wrong on this board")
                                  : ending == Ending::Crash  ? tr("It crashes on this board")
                                                             : tr("It does not end on this board")};
    }
    const auto* report = program_.report() ? std::get_if<ProgramReport>(&*program_.report()) : nullptr;
    const bool isRightHere = answers_.answer() && answers_.answer()->result.isRight;
    if (report != nullptr && report->passed()) {
        return Verdict{Tone::Good, tr("✓ Solved: it passes the one case|✓ Solved: it passes all %Ln cases",
                                      nullptr, static_cast<int>(report->cases))};
    }
    if (report != nullptr && report->unsettled > 0) {
        return Verdict{Tone::Attention, isRightHere ? tr("Right here, but wrong on many other boards")
                                                    : tr("Wrong on many boards")};
    }
    if (report != nullptr) {
        const int cases = static_cast<int>(report->cases);
        return Verdict{Tone::Attention,
                       (isRightHere
                            ? tr("Right here, but wrong on %L1 of %Ln case|"
                                 "Right here, but wrong on %L1 of %Ln cases",
                                 nullptr, cases)
                            : tr("Wrong on %L1 of %Ln case|Wrong on %L1 of %Ln cases", nullptr, cases))
                           .arg(report->failed)};
    }
    if (program_.failure() != nullptr) {
        return Verdict{Tone::Attention, isRightHere ? tr("Right here, but wrong on another board")
                                                    : tr("Wrong on another board")};
    }
    return Verdict{Tone::Neutral, isRightHere         ? tr("Right on this board")
                                  : board_.isJudged() ? tr("Running…")
                                                      : tr("Not judged on this board")};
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
