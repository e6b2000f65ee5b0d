// A run lives in a job, which limits it and takes all that it has started along when it goes.
#include "ui/runner/check_error.h"
#include "ui/runner/portable/process.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <windows.h>

namespace chalkgrid::ui {
namespace {

// Qt keeps the stack of its regular expressions' compiler in a thread_local. MinGW frees that before its
// destructor runs, which crashes as a std::thread ends.
const bool regexpCompilerIsOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");

class Job {
public:
    explicit Job(int megabytes) : handle_(CreateJobObjectW(nullptr, nullptr), CloseHandle) {
        constexpr DWORD mostProcesses = 64;
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
            JOB_OBJECT_LIMIT_ACTIVE_PROCESS | (megabytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
        limits.BasicLimitInformation.ActiveProcessLimit = mostProcesses;
        limits.ProcessMemoryLimit = static_cast<SIZE_T>(megabytes) << 20;
        require(SetInformationJobObject(handle_.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits));
    }
    Q_DISABLE_COPY_MOVE(Job)

    /// It waits, since a folder cannot be removed while a process is in it.
    ~Job() {
        constexpr int mostTries = 2000;
        TerminateJobObject(handle_.get(), 1);
        for (int tries = 0; tries < mostTries && hasProcesses(); ++tries) {
            Sleep(1);
        }
    }

    void adoptAndResume(const PROCESS_INFORMATION& suspended) const {
        require(AssignProcessToJobObject(handle_.get(), suspended.hProcess));
        ResumeThread(suspended.hThread);
    }

private:
    static void require(BOOL worked) {
        if (worked == FALSE) {
            throw CheckError{CheckError::Kind::Setup,
                             RunnerText::tr("Windows refuses to limit the program, so it was not run."),
                             qt_error_string()};
        }
    }

    [[nodiscard]] bool hasProcesses() const {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
        QueryInformationJobObject(handle_.get(), JobObjectBasicAccountingInformation, &counts, sizeof counts,
                                  nullptr);
        return counts.ActiveProcesses > 0;
    }

    std::unique_ptr<void, decltype(&CloseHandle)> handle_;
};

/// In the words that other systems use, which the known mistakes go by.
QString causeOfCrash(DWORD code) {
    constexpr DWORD failedFast = 0xC0000409;
    constexpr DWORD corruptHeap = 0xC0000374;
    constexpr DWORD noLibrary = 0xC0000135;
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR: return RunnerText::tr("segmentation fault");
    case EXCEPTION_STACK_OVERFLOW: return RunnerText::tr("stack overflow");
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
    case EXCEPTION_FLT_DIVIDE_BY_ZERO: return RunnerText::tr("arithmetic error");
    case EXCEPTION_ILLEGAL_INSTRUCTION: return RunnerText::tr("illegal instruction");
    case STATUS_NO_MEMORY: return RunnerText::tr("out of memory");
    case failedFast: return RunnerText::tr("aborted");
    case corruptHeap: return RunnerText::tr("corrupted heap");
    case noLibrary: return RunnerText::tr("a DLL is missing");
    default: return RunnerText::tr("Windows error 0x%1").arg(QString::number(code, 16).toUpper());
    }
}

void useBareLineFeeds(std::string& text) {
    text = QByteArray::fromStdString(text).replace("\r\n", "\n").toStdString();
}

/// The highest version first.
QStringList foldersLike(const QString& parent, const QString& pattern, const QString& inside = {}) {
    QStringList names = QDir(parent).entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot);
    static const QRegularExpression number(R"(\d+)");
    std::ranges::stable_sort(names, std::greater(),
                             [](const QString& name) { return number.match(name).captured().toInt(); });
    for (QString& name : names) {
        name = QDir::cleanPath(parent + u'/' + name + u'/' + inside);
    }
    return names;
}

QString folderNamedBy(const char* variable) {
    return QDir::fromNativeSeparators(qEnvironmentVariable(variable));
}

} // namespace

QString whyNoConfinement() {
    return RunnerText::tr("on Windows, nothing keeps them from your files or the network");
}

check::Run Launcher::run(const Launch& launch, const std::string& input, check::Limits limits,
                         const StopToken& stop) {
    // A program inherits this, and then shows no dialog when it crashes or lacks a library.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    QProcess process;
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* arguments) {
        // Suspended, it can start nothing before it is in the job.
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        started = arguments->processInformation;
    });
    const auto end = qScopeGuard([&process] {
        process.kill();
        process.waitForFinished(-1);
    });
    const Job job(launch.megabytes);
    start(process, launch);
    job.adoptAndResume(*started);

    check::Run run = follow(process, launch, input, limits, stop);
    if (run.ending == check::Ending::Crash && !run.exitStatus) {
        run.cause = causeOfCrash(static_cast<DWORD>(process.exitCode())).toStdString();
    }
    useBareLineFeeds(run.output);
    useBareLineFeeds(run.errors);
    return run;
}

QStringList toolFolders() {
    QStringList folders = folderNamedBy("PATH").remove(u'"').split(u';', Qt::SkipEmptyParts);
    // Its python.exe and python3.exe may only open the Store. One that came from there has a folder below.
    folders.removeIf([](const QString& folder) {
        return QDir::cleanPath(folder).endsWith("/Microsoft/WindowsApps", Qt::CaseInsensitive);
    });
    const QString own = folderNamedBy("LOCALAPPDATA");
    const QString drive = folderNamedBy("SystemDrive") + u'/';
    folders << folderNamedBy("SystemRoot") << own + "/Programs/Python/Launcher"
            << foldersLike(own + "/Programs/Python", "Python3*")
            << foldersLike(own + "/Microsoft/WindowsApps", "PythonSoftwareFoundation.*")
            << foldersLike(drive, "Python3*") << foldersLike(QDir::homePath(), "*conda3")
            << foldersLike(QDir::homePath() + "/.jdks", "*", "bin");
    if (qEnvironmentVariableIsSet("JAVA_HOME")) {
        folders << folderNamedBy("JAVA_HOME") + "/bin";
    }
    for (const QString& programs :
         {folderNamedBy("ProgramFiles"), folderNamedBy("ProgramFiles(x86)"), own + "/Programs"}) {
        folders << foldersLike(programs, "Python3*") << programs + "/CodeBlocks/MinGW/bin";
        for (const char* maker : {"/Java", "/Eclipse Adoptium", "/Microsoft", "/Amazon Corretto"}) {
            folders << foldersLike(programs + maker, "jdk*", "bin");
        }
    }
    for (const char* place :
         {"msys64/ucrt64", "msys64/mingw64", "mingw64", "w64devkit", "TDM-GCC-64", "MinGW"}) {
        folders << drive + place + "/bin";
    }
    return folders << foldersLike(drive + "Qt/Tools", "mingw*", "bin");
}

QString howToInstall(ToolKind tool) {
    switch (tool) {
    case ToolKind::Python: return RunnerText::tr("Install Python 3 from python.org.");
    case ToolKind::Jdk: return RunnerText::tr("Install a JDK, such as Temurin from adoptium.net.");
    default: break;
    }
    return RunnerText::tr("Install MSYS2 from msys2.org, and run there: pacman -S mingw-w64-ucrt-x86_64-%1.")
        .arg(tool == ToolKind::Debugger ? "gdb" : "gcc");
}

QString temporaryPlace() {
    static const QRegularExpression plain(R"(\A[A-Za-z]:/[\w ./+~-]*\z)");
    // The usual one has the user's name in it.
    const QString usual = QDir::tempPath();
    return usual.contains(plain) ? usual : folderNamedBy("ProgramData");
}

} // namespace chalkgrid::ui
