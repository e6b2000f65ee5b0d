#pragma once

#include "ui/runner/program/checker.h"
#include "ui/runner/program/recorder.h"

namespace chalkgrid::ui {

/// A program's run on one input.
struct CaseRun {
    check::Run run;
    bool isRight = false;
    std::size_t fill = 0; ///< Of the fills of memory, the first on which it is wrong.
};

/// A hand-in that is built once, and then answers, is recorded and is checked as often as is wanted. Any
/// thread may use it. All that blocks throws CheckError and Cancelled.
class RunnableProgram {
public:
    RunnableProgram(const ProgrammingTask& task, const HandIn& handIn, const CheckOptions& options,
                    const StopToken& stop);

    [[nodiscard]] QString name() const { return found_.name; }
    /// The student's files that it is made of.
    [[nodiscard]] const Sources& sources() const { return found_.sources; }

    [[nodiscard]] bool isFunction() const { return !found_.function().isEmpty(); }

    /// On these cases, in one input. One that has been run before is not run again.
    [[nodiscard]] CaseRun run(const std::vector<check::Case>& asked, const StopToken& stop) {
        return runWithin(timeout_, asked, stop);
    }
    /// On the fill of memory that shows a fault, if one does.
    [[nodiscard]] record::Recording record(const RecordingOrder& order, const StopToken& stop);
    [[nodiscard]] QString recordingCaveat();
    [[nodiscard]] ProgramReport check(const StopToken& stop, const Progress& progress = nullptr,
                                      const FailureListener& onFailure = nullptr) {
        return checker_.judge(found_, stop, progress, onFailure);
    }
    [[nodiscard]] LineHints findHints(const ProgramReport& report, const StopToken& stop) {
        return checker_.findHints(found_, report, stop);
    }
    [[nodiscard]] HintStep lastHint() const { return checker_.lastHint(); }
    /// Does what makes later builds of such a program quick, which may take seconds the first time.
    void prepareNextBuild() { sources().front().language->prepare(checker_.toolbox(), sources().front()); }

private:
    [[nodiscard]] CaseRun runWithin(check::Seconds time, const std::vector<check::Case>& asked,
                                    const StopToken& stop);

    const ProgrammingTask& task_;
    check::Seconds timeout_;
    Checker checker_;
    FoundProgram found_;
    std::mutex runsMutex_;
    std::map<std::string, CaseRun> runs_;
    std::size_t keptBytes_ = 0;
    std::mutex recorderMutex_;
    std::optional<Recorder> recorder_;
};

} // namespace chalkgrid::ui
