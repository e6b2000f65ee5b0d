#pragma once

#include "ui/base/files.h"
#include "ui/runner/languages/build_site.h"
#include "ui/runner/program/host.h"

#include <atomic>
#include <set>

namespace chalkgrid::ui {

/// A student's program, ready to run. Its folder goes when it does.
class BuiltProgram {
public:
    /// Throws CheckError and Cancelled. `data` lies beside the sources, and in the folder of every run.
    BuiltProgram(Toolbox& toolbox, const Recipe& recipe, const StopToken& stop, Files data = {});

    /// How it starts: in one way or, for C and C++, on zeroed and on patterned memory.
    [[nodiscard]] const std::vector<Launch>& launches() const { return build_.launches; }
    [[nodiscard]] const QString& warnings() const { return build_.warnings; }
    [[nodiscard]] const QString& standard() const { return build_.standard; }
    /// In a new folder each time, which also gets the `given` files.
    [[nodiscard]] check::Run run(Launch launch, const std::string& input, check::Limits limits,
                                 const StopToken& stop, Files given = {});
    /// Runs one of the launches, warm where that gives the same. It must not outlive this.
    [[nodiscard]] check::Program runner(const StopToken& stop, std::size_t launch = 0);
    /// Whether a warm run has come out otherwise than in a process of its own since this was last asked.
    /// There are no more of them then.
    [[nodiscard]] bool wasMisled() { return misled_.exchange(false); }
    /// For a build with trial edits.
    [[nodiscard]] hints::TrialRun tryOut(const hints::Request& request, const StopToken& stop);

    /// Whether any run has complained of something that confinement refuses.
    [[nodiscard]] bool wasRefused() const { return refused_; }
    /// For when it has failed. Throws CheckError if that may be for want of room on the disk.
    void requireRoom() const;

private:
    [[nodiscard]] Launch inNewFolder(Launch launch, Files given);
    [[nodiscard]] check::Run noted(check::Run run);
    [[nodiscard]] check::Run runWarm(const std::string& input, check::Limits limits, const StopToken& stop);

    const Language& language_;
    Workspace workspace_;
    Launcher launcher_;
    BuildSite site_;
    Files data_;
    Build build_;
    std::atomic<int> runs_ = 0;
    std::atomic<bool> refused_ = false;
    std::atomic<bool> lackedRoom_ = false;

    std::optional<Hosts> hosts_;
    std::atomic<int> doubtsLeft_ = 3; ///< Until it runs warm no more.
    std::atomic<bool> misled_ = false;
    std::mutex confirmedMutex_;
    std::set<QString> confirmed_; ///< The ways to end that a process of its own has borne out.
};

/// Whether a program's or a compiler's complaints show that it met the confinement.
[[nodiscard]] bool showsRefusal(std::string_view errors);

/// For when a program has failed to build or to run. Throws CheckError if a right one would fail too: the
/// tool is broken, or the limit on memory too small.
void verifyTools(Toolbox& toolbox, const Language& language);

} // namespace chalkgrid::ui
