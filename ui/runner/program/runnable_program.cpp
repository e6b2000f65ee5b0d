#include "ui/runner/program/runnable_program.h"

namespace chalkgrid::ui {

RunnableProgram::RunnableProgram(const ProgrammingTask& task, const HandIn& handIn,
                                 const CheckOptions& options, const StopToken& stop)
    : task_(task), timeout_(options.settings.timeout), checker_(task, options, handIn.path, stop),
      found_(checker_.build(handIn)) {}

CaseRun RunnableProgram::run(const check::Case& asked, const StopToken& stop) {
    constexpr std::size_t mostKeptBytes = 64 << 20;
    if (const std::scoped_lock lock(runsMutex_); runs_.contains(asked.text)) {
        return runs_.at(asked.text);
    }
    const check::Problem problem = task_.problemUntil(stop);
    CaseRun result;
    const check::Limits limits{timeout_, (1 << 20) + 2 * asked.expected.size()};
    for (std::size_t fill = 0; fill < found_.built->launches().size() && (fill == 0 || result.isRight);
         ++fill) {
        check::Run run = found_.built->runner(stop, fill)(problem.inputOf({&asked}), limits);
        const bool isRight = problem.judge({&asked}, run);
        result = {std::move(run), isRight, isRight ? 0 : fill};
    }
    if (result.run.excess == check::Excess::Waiting) {
        return result;
    }
    const std::scoped_lock lock(runsMutex_);
    if ((keptBytes_ += asked.text.size() + result.run.output.size() + result.run.errors.size()) >
        mostKeptBytes) {
        runs_.clear();
        keptBytes_ = 0;
    }
    return runs_[asked.text] = std::move(result);
}

record::Recording RunnableProgram::record(const check::Case& asked, Size board, int mostSteps,
                                          const StopToken& stop) {
    const std::size_t fill = found_.built->launches().size() > 1 ? run(asked, stop).fill : 0;
    if (const std::scoped_lock lock(recorderMutex_); !recorder_) {
        recorder_.emplace(checker_.toolbox(), found_, stop);
    }
    const check::Problem problem = task_.problemUntil(stop);
    record::Recording recording =
        recorder_->record(problem.inputOf({&asked}), asked.expected, board, fill, mostSteps, stop);
    check::Run ended{.output = recording.output};
    recording.isAccepted = recording.ending == record::Ending::Finished && problem.judge({&asked}, ended);
    return recording;
}

QString RunnableProgram::recordingCaveat() {
    const std::scoped_lock lock(recorderMutex_);
    return recorder_ ? recorder_->caveat() : QString();
}

} // namespace chalkgrid::ui
