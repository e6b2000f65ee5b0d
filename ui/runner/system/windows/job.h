#pragma once

#include "ui/runner/system/check_error.h"
#include "ui/runner/system/run_meter.h"

#include <QElapsedTimer>

#include <windows.h>

namespace chalkgrid::ui {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// A run lives in one, which limits it and takes all that it has started along when it goes.
class Job {
public:
    explicit Job(int megabytes) : handle_(CreateJobObjectW(nullptr, nullptr)) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
            JOB_OBJECT_LIMIT_ACTIVE_PROCESS | (megabytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
        limits.BasicLimitInformation.ActiveProcessLimit = mostProcesses + 1; // So that one too many is seen.
        limits.ProcessMemoryLimit = static_cast<SIZE_T>(megabytes) << 20;
        require(SetInformationJobObject(handle_.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits));
    }
    Q_DISABLE_COPY_MOVE(Job)

    /// It waits, since a folder cannot be removed while a process is in it.
    ~Job() {
        constexpr int mostTries = 2000;
        TerminateJobObject(handle_.get(), 1);
        for (int tries = 0; tries < mostTries && counts().ActiveProcesses > 0; ++tries) {
            Sleep(1);
        }
    }

    void adopt(HANDLE process) const { require(AssignProcessToJobObject(handle_.get(), process)); }

    /// Windows does not tell a thread that waits from one that stands in line, but lets none stand for long.
    [[nodiscard]] Usage usage() {
        constexpr qint64 longestInLineMilliseconds = 4000;
        const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION now = counts();
        const LONGLONG ticks = now.TotalUserTime.QuadPart + now.TotalKernelTime.QuadPart;
        if (std::exchange(ticks_, ticks) != ticks) {
            sinceProgress_.start();
        }
        return {.worked = check::Seconds(static_cast<double>(ticks) / 1e7),
                .isWaiting = sinceProgress_.hasExpired(longestInLineMilliseconds),
                .processes = static_cast<int>(now.ActiveProcesses)};
    }

private:
    static void require(BOOL worked) {
        if (worked == FALSE) {
            throw CheckError{CheckError::Kind::Setup,
                             RunnerText::tr("Windows refuses to limit the program, so it was not run."),
                             qt_error_string()};
        }
    }

    [[nodiscard]] JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts() const {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
        QueryInformationJobObject(handle_.get(), JobObjectBasicAccountingInformation, &counts, sizeof counts,
                                  nullptr);
        return counts;
    }

    Handle handle_;
    LONGLONG ticks_ = -1;
    QElapsedTimer sinceProgress_;
};

inline void useBareLineFeeds(std::string& text) {
    text = QByteArray::fromStdString(text).replace("\r\n", "\n").toStdString();
}

} // namespace chalkgrid::ui
