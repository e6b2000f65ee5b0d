#include "ui/runner/program/runnable_program.h"

namespace chalkgrid::ui {

RunnableProgram::RunnableProgram(const ProgrammingTask& task, const HandIn& handIn,
                                 const CheckOptions& options, const StopToken& stop)
    : task_(task), timeout_(options.settings.timeout), checker_(task, options, handIn.path, stop),
      found_(checker_.build(handIn)) {}

CaseRun RunnableProgram::runWithin(check::Seconds time, const std::vector<check::Case>& asked,
                                   const StopToken& stop) {
    constexpr std::size_t mostKeptBytes = 64 << 20;
    const check::Problem problem = task_.problemUntil(stop);
    const check::Batch batch = check::batchOf(asked);
    const std::string input = problem.inputOf(batch);
    if (const std::scoped_lock lock(runsMutex_); runs_.contains(input)) {
        return runs_.at(input);
    }
    CaseRun result;
    const check::Limits limits{time, (1 << 20) + 2 * problem.outputOf(batch).size()};
    for (std::size_t fill = 0; fill < found_.built->launches().size() && (fill == 0 || result.isRight);
         ++fill) {
        check::Run run = found_.built->runner(stop, fill)(input, limits);
        const bool isRight = problem.judge(batch, run);
        result = {std::move(run), isRight, isRight ? 0 : fill};
    }
    if (result.run.excess == check::Excess::Waiting ||
        (time < timeout_ && result.run.ending == check::Ending::Timeout)) {
        return result;
    }
    const std::scoped_lock lock(runsMutex_);
    if ((keptBytes_ += input.size() + result.run.output.size() + result.run.errors.size()) > mostKeptBytes) {
        runs_.clear();
        keptBytes_ = 0;
    }
    return runs_[input] = std::move(result);
}

record::Recording RunnableProgram::record(const RecordingOrder& order, const StopToken& stop) {
    if (const std::scoped_lock lock(recorderMutex_); !recorder_) {
        recorder_.emplace(checker_.toolbox(), found_, stop);
    }
    const std::size_t fill =
        found_.built->launches().size() > 1 ? runWithin(check::Seconds(0.1), order.cases, stop).fill : 0;
    const check::Problem problem = task_.problemUntil(stop);
    record::Recording recording = recorder_->record(problem, order, fill, true, stop);
    if (recording.ending == record::Ending::Repeats) {
        // Its variables are not all of its state, so it must also fail to end when it runs freely.
        const check::Ending freely = runWithin(check::Seconds(1), order.cases, stop).run.ending;
        if (freely == check::Ending::Finished ||
            (freely == check::Ending::Crash && !recording.repeatsACall)) {
            recording = recorder_->record(problem, order, fill, false, stop);
        }
    }
    check::Run ended{.output = recording.output};
    recording.isAccepted =
        recording.ending == record::Ending::Finished && problem.judge(check::batchOf(order.cases), ended);
    return recording;
}

QString RunnableProgram::recordingCaveat() {
    const std::scoped_lock lock(recorderMutex_);
    return recorder_ ? recorder_->caveat() : QString();
}

} // namespace chalkgrid::ui
