// The programs' manifest makes UTF-8 their code page, so arguments and paths need no converting.
#include "app/cli/system.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

// MinGW's start-up code would otherwise expand a pattern such as --leave-out "*.py".
extern "C" {
int _dowildcard = 0; // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
}

namespace chalkgrid::cli {

void prepareStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        // At a console, Ctrl+Z must still end the input.
        if (stream != stdin || _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
}

std::error_code become(const std::filesystem::path& program, char** /*argv*/) {
    // In a job, it ends when this process is ended.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    // As it was typed, so that nothing has to be quoted again.
    std::wstring line = GetCommandLineW();
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                       nullptr, &streams, &started) == FALSE) {
        return {static_cast<int>(GetLastError()), std::system_category()};
    }
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(started.hThread);
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(started.hProcess, &status);
    ExitProcess(status);
}

} // namespace chalkgrid::cli
