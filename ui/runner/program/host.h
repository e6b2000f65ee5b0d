#pragma once

#include "engine/hints/workshop.h"
#include "ui/runner/system/workspace.h"

#include <mutex>

namespace chalkgrid::ui {

/// The resident programs in :/drivers/hosts, which run a student's again and again without starting anew. Any
/// thread may use this, and each gets a process.
///
/// A request is the line `EDIT MOST-STEPS FILE TEXT-BYTES INPUT-BYTES`, that file's text, and the input. The
/// answer is the program's output, then `endOfAnswer` and `STATUS STEPS LAST-LINE`, and for edit 0 each line
/// that ran with how often. A negative status is a signal.
class Hosts {
public:
    /// Gives a launch, with a new folder in the workspace.
    using Settle = std::function<Launch()>;

    /// A process serves at most `mostRuns`, if that is not 0.
    Hosts(const Workspace& workspace, Launcher& launcher, Settle settle, int mostRuns);
    ~Hosts();

    /// Nothing if the run has ended its process or left that in doubt, as a plain run does that leaves a
    /// file.
    [[nodiscard]] std::optional<hints::TrialRun> run(const hints::Request& request, check::Limits limits,
                                                     const StopToken& stop);

private:
    struct Host;

    [[nodiscard]] std::unique_ptr<Host> take();

    const Workspace& workspace_;
    Launcher& launcher_;
    Settle settle_;
    int mostRuns_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Host>> idle_;
};

} // namespace chalkgrid::ui
