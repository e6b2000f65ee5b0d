#include "ui/runner/program/host.h"

#include "ui/base/paths.h"

#include <sstream>

namespace chalkgrid::ui {
namespace {

constexpr int outOfSteps = 1000;
constexpr int spoilt = 1001;

} // namespace

struct Hosts::Host {
    Host(const Workspace& place, Launcher& launcher, Launch given)
        : workspace(place), launch(std::move(given)), process(std::in_place, launcher, launch) {}
    ~Host() {
        process.reset();
        workspace.remove(launch.folder.section(u'/', -1));
    }

    const Workspace& workspace;
    Launch launch;
    std::optional<Resident> process;
    int runs = 0;
};

Hosts::Hosts(const Workspace& workspace, Launcher& launcher, Settle settle, int mostRuns)
    : workspace_(workspace), launcher_(launcher), settle_(std::move(settle)), mostRuns_(mostRuns) {}

Hosts::~Hosts() = default;

std::unique_ptr<Hosts::Host> Hosts::take() {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        std::unique_ptr<Host> host = std::move(idle_.back());
        idle_.pop_back();
        return host;
    }
    return std::make_unique<Host>(workspace_, launcher_, settle_());
}

std::optional<hints::TrialRun> Hosts::run(const hints::Request& request, check::Limits limits,
                                          const StopToken& stop) {
    std::ostringstream message;
    message << request.edit << ' ' << request.mostSteps << ' ' << request.file << ' ' << request.text.size()
            << ' ' << request.input.size() << '\n'
            << request.text << request.input;
    std::unique_ptr<Host> host = take();
    hints::TrialRun trial{host->process->ask(message.str(), limits, stop)};
    check::Run& run = trial.run;
    const std::size_t end = run.output.rfind(endOfAnswer);
    if (run.wasStopped() || run.ending == check::Ending::OutputLimit) {
        run.output.resize(std::min(end, run.output.size()));
        return trial;
    }
    int status = spoilt;
    if (end != std::string::npos) {
        std::istringstream ending(run.output.substr(end + endOfAnswer.size()));
        ending >> status >> trial.steps >> trial.last;
        for (int line = 0; ending >> line;) {
            ending >> trial.counts[line];
        }
        run.output.resize(end);
    }
    if (status == spoilt) {
        return std::nullopt;
    }
    if (status == outOfSteps) {
        run.ending = check::Ending::Timeout;
    }
    setEnding(run, host->launch, status);
    if (std::error_code error;
        request.mostSteps == 0 && !std::filesystem::is_empty(pathOf(host->launch.folder), error)) {
        return std::nullopt;
    }
    if (++host->runs != mostRuns_ && host->process->isReady()) {
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(host));
    }
    return trial;
}

} // namespace chalkgrid::ui
