// Not a QProcess, which belongs to one thread. A resident serves whichever has a request.
#include "ui/base/progress.h"
#include "ui/runner/system/windows/job.h"

#include <QProcess>
#include <QUuid>

#include <span>

namespace chalkgrid::ui {
namespace {

constexpr DWORD pipeBytes = 64 << 10;

/// One overlapped read or write at a time.
class Transfer {
public:
    explicit Transfer(HANDLE pipe) : pipe_(pipe), done_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
        overlapped_.hEvent = done_.get();
    }
    ~Transfer() { finish(); }
    Q_DISABLE_COPY_MOVE(Transfer)

    [[nodiscard]] HANDLE done() const { return done_.get(); }
    void write(std::string_view bytes) {
        note(WriteFile(pipe_, bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, &overlapped_));
    }
    void read(std::span<char> room) {
        note(ReadFile(pipe_, room.data(), static_cast<DWORD>(room.size()), nullptr, &overlapped_));
    }

    /// Calls it off, unless it is done. Gives the bytes that it has moved.
    DWORD finish() {
        DWORD bytes = 0;
        if (std::exchange(isBegun_, false)) {
            CancelIoEx(pipe_, &overlapped_);
            GetOverlappedResult(pipe_, &overlapped_, &bytes, TRUE);
        }
        return bytes;
    }

private:
    void note(BOOL isDone) { isBegun_ = isDone != FALSE || GetLastError() == ERROR_IO_PENDING; }

    HANDLE pipe_;
    Handle done_;
    OVERLAPPED overlapped_{};
    bool isBegun_ = false;
};

/// A host that is running. It runs nothing of the student's before its first request, so it can join its job
/// unhurried.
class RunningHost {
public:
    explicit RunningHost(const Launch& launch) : job_(launch.megabytes) {
        const std::wstring name =
            (R"(\\.\pipe\chalkgrid-)" + QUuid::createUuid().toString(QUuid::Id128)).toStdWString();
        pipe_.reset(CreateNamedPipeW(
            name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBytes, pipeBytes, 0, nullptr));
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const Handle itsEnd(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited,
                                        OPEN_EXISTING, 0, nullptr));
        // One for each stream, since the host closes its standard input and goes on printing.
        HANDLE copy = nullptr;
        DuplicateHandle(GetCurrentProcess(), itsEnd.get(), GetCurrentProcess(), &copy, 0, TRUE,
                        DUPLICATE_SAME_ACCESS);
        const Handle itsOutput(copy);
        QProcess starter;
        starter.setProgram(launch.program);
        starter.setArguments(launch.arguments);
        starter.setWorkingDirectory(launch.folder);
        starter.setProcessEnvironment(launch.environment);
        starter.setStandardErrorFile(QProcess::nullDevice());
        starter.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_NO_WINDOW;
            arguments->startupInfo->hStdInput = itsEnd.get();
            arguments->startupInfo->hStdOutput = itsOutput.get();
        });
        qint64 id = 0;
        if (itsEnd.get() == INVALID_HANDLE_VALUE || !starter.startDetached(&id)) {
            throw CheckError{CheckError::Kind::MissingTool,
                             RunnerText::tr("Cannot start %1. Is it installed, on the PATH and executable?")
                                 .arg(launch.program),
                             qt_error_string()};
        }
        process_.reset(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE | SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
        // One that has ended already will simply not answer.
        if (process_ && !hasEnded()) {
            job_.adopt(process_.get());
        }
    }

    [[nodiscard]] bool hasEnded() const { return WaitForSingleObject(process_.get(), 0) != WAIT_TIMEOUT; }
    [[nodiscard]] bool isAlone() { return job_.usage().processes == 1; }

    /// Until it has answered, passed a limit or ended. Returns whether it has printed anything.
    bool converse(const std::string& request, RunMeter& meter, const StopToken& stop) {
        constexpr DWORD pollMilliseconds = 10;
        std::vector<char> room(pipeBytes);
        Transfer sending(pipe_.get());
        Transfer hearing(pipe_.get());
        sending.write(request);
        hearing.read(room);
        std::optional<check::Seconds> workedBefore;
        bool hasPrinted = false;
        while (!meter.mustStop() && !meter.hasAnswered()) {
            if (stop.stopRequested()) {
                throw Cancelled();
            }
            const std::array events{hearing.done(), process_.get()};
            if (WaitForMultipleObjects(events.size(), events.data(), FALSE, pollMilliseconds) !=
                WAIT_TIMEOUT) {
                const DWORD bytes = hearing.finish();
                if (bytes == 0) {
                    break;
                }
                hasPrinted = true;
                meter.addOutput({room.data(), bytes});
                hearing.read(room);
            }
            if (meter.isDue()) {
                Usage usage = job_.usage();
                workedBefore = workedBefore ? workedBefore : usage.worked;
                *usage.worked -= *workedBefore;
                meter.measure(usage);
            }
        }
        return hasPrinted;
    }

private:
    Job job_;
    Handle pipe_;
    Handle process_;
};

} // namespace

struct Resident::State {
    Launch launch;
    std::optional<RunningHost> host;
};

Resident::Resident(Launcher& /*launcher*/, Launch launch) : state_(new State{std::move(launch)}) {}

Resident::~Resident() = default;

check::Run Resident::ask(const std::string& request, check::Limits limits, const StopToken& stop) {
    auto& [launch, host] = *state_;
    RunMeter meter(launch, limits);
    // With no fork, a host of native code ends after one answer, and may not have done so yet.
    if (!host || (!host->converse(request, meter, stop) && !meter.mustStop())) {
        host.emplace(launch).converse(request, meter, stop);
    }
    if (meter.mustStop() || !meter.hasAnswered()) {
        host.reset();
    }
    check::Run run = std::move(meter).take();
    useBareLineFeeds(run.output);
    return run;
}

bool Resident::isReady() const {
    return state_->host && !state_->host->hasEnded() && state_->host->isAlone();
}

} // namespace chalkgrid::ui
