#pragma once

#include "engine/check/program.h"
#include "engine/core/phrase.h"
#include "engine/core/stop.h"

#include <QProcessEnvironment>

#include <functional>
#include <memory>

// All that the runner asks of the operating system. Each system has a folder beside this file.
namespace chalkgrid::ui {

/// A compiler, an interpreter or a debugger, and where users get it.
struct ToolKind {
    QStringList names; ///< The usual one first.
    QString debianPackage;
    Phrase howOnWindows; ///< A sentence.
    /// Where installers put it. They start with a %VARIABLE%, and one of their folders may have a *.
    QStringList placesOnWindows;
    bool isForStepping = false; ///< Otherwise every program in its language needs it.
};

/// For one run of a student's program, unless the teacher says otherwise.
inline constexpr int usualMegabytes = 2048;
inline constexpr int mostProcesses = 64;

/// A program and its arguments, which no shell ever sees.
struct Launch {
    QString program;
    QStringList arguments;
    QString folder; ///< The working one; ours if empty. A confined program writes nowhere else.
    QProcessEnvironment environment;
    int megabytes = 0;         ///< The most memory; 0 for no limit.
    int stackMegabytes = 0;    ///< 0 for the system's usual stack.
    int diskMegabytes = 0;     ///< In its folder; 0 where that is not its own.
    bool hasExitStatus = true; ///< False where it ends with whatever number was lying about.
    QStringList readable; ///< What a confined program may read and run, besides the system and its folder.
    bool usesOnePort = false;  ///< Confined, it may use the TCP port that CHALKGRID_PORT then names.
    bool timesSilence = false; ///< The limit on time starts again whenever it prints.
    /// Hears its standard output as that arrives, and returns false to have it ended as if that were too
    /// much.
    std::function<bool(std::string_view)> onOutput;

    /// With a stack as large, as on the judges.
    void limitMemory(int mostMegabytes) {
        megabytes = mostMegabytes;
        stackMegabytes = mostMegabytes > 0 ? mostMegabytes : usualMegabytes;
    }

    /// Its temporary files go there too.
    void workIn(const QString& own, int mostMegabytes) {
        folder = own;
        diskMegabytes = mostMegabytes;
        for (const char* name : {"TMPDIR", "TEMP", "TMP"}) {
            environment.insert(name, own);
        }
    }
};

/// Why this system cannot confine a program, as a clause; empty if it can.
[[nodiscard]] QString whyNoConfinement();

/// Whether a program that uses one port is kept from the others.
[[nodiscard]] bool confinesPorts();

/// Runs programs, from any number of threads at once.
class Launcher {
public:
    /// `confines` only where the system can.
    explicit Launcher(bool confines);
    ~Launcher();

    /// Runs it to its end or to a limit, then ends whatever it has started. Its standard input is a file.
    /// Throws CheckError if it cannot be started, and Cancelled.
    [[nodiscard]] check::Run run(const Launch& launch, const std::string& input, check::Limits limits,
                                 const StopToken& stop);

private:
    friend class Resident;
    struct State;
    std::unique_ptr<State> state_;
};

/// What a resident program prints at the start of the line with which it ends an answer.
inline constexpr std::string_view endOfAnswer{"\0chalkgrid ", 11};

/// Whether a resident program can serve plain runs here, each in a fresh copy of itself.
[[nodiscard]] bool hasWarmRuns();

/// A program that answers one request after another, for one thread at a time. It ends when this does.
class Resident {
public:
    Resident(Launcher& launcher, Launch launch);
    ~Resident();

    /// The request goes to its standard input, and the limits are on this answer alone. Throws as
    /// Launcher::run does.
    [[nodiscard]] check::Run ask(const std::string& request, check::Limits limits, const StopToken& stop);
    /// Whether it is running, and nothing that it has started is.
    [[nodiscard]] bool isReady() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// How a run ends whose program had this exit status or, if it is negative, signal.
void setEnding(check::Run& run, const Launch& launch, int status);

/// While any of these lives, a request to end this process (SIGTERM, Ctrl+C) only cancels the runs. The
/// process ends as the last one goes.
class TerminationDelay {
public:
    TerminationDelay();
    ~TerminationDelay();
    Q_DISABLE_COPY_MOVE(TerminationDelay)
};

/// Has the event loop end when such a request is being delayed, so that the window lets go of its folders.
void quitOnTerminationRequest();

/// Where tools may be: on the PATH, then where their installers put them.
[[nodiscard]] QStringList toolFolders(const ToolKind& tool);

/// How to get a tool on this system, as a sentence.
[[nodiscard]] QString howToInstall(const ToolKind& tool);

/// Where temporary folders go: a plain ASCII path, which every tool can take.
[[nodiscard]] QString temporaryPlace();

} // namespace chalkgrid::ui
