#include "ui/base/own_files.h"
#include "ui/base/paths.h"
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/portable/process.h"
#include "ui/runner/system/windows/job.h"

#include "ui/base/translation.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace chalkgrid::ui {
namespace {

// Qt keeps the stack of its regular expressions' compiler in a thread_local. MinGW frees that before its
// destructor runs, which crashes as a std::thread ends.
const bool regexpCompilerIsOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");

/// In the words that other systems use, which the known mistakes go by.
std::string causeOfCrash(DWORD code) {
    constexpr DWORD failedFast = 0xC0000409;
    constexpr DWORD corruptHeap = 0xC0000374;
    constexpr DWORD noLibrary = 0xC0000135;
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR: return "segmentation fault"_tr;
    case EXCEPTION_STACK_OVERFLOW: return "stack overflow"_tr;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
    case EXCEPTION_FLT_DIVIDE_BY_ZERO: return "arithmetic error"_tr;
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "illegal instruction"_tr;
    case STATUS_NO_MEMORY: return "out of memory"_tr;
    case failedFast: return "aborted"_tr;
    case corruptHeap: return "corrupted heap"_tr;
    case noLibrary: return "a DLL is missing"_tr;
    default:
        return QCoreApplication::translate("Runner", "Windows error 0x%1")
            .arg(QString::number(code, 16).toUpper())
            .toStdString();
    }
}

/// Those that a place with a * stands for, the highest version first.
QStringList foldersLike(const QString& place) {
    static const QRegularExpression parts(R"(\A(.*/)([^/]*\*[^/]*)(.*))");
    static const QRegularExpression number(R"(\d+)");
    const QRegularExpressionMatch match = parts.match(place);
    if (!match.hasMatch()) {
        return {place};
    }
    QStringList names =
        QDir(match.captured(1)).entryList({match.captured(2)}, QDir::Dirs | QDir::NoDotAndDotDot);
    std::ranges::stable_sort(names, std::greater(),
                             [](const QString& name) { return number.match(name).captured().toInt(); });
    for (QString& name : names) {
        name = match.captured(1) + name + match.captured(3);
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
    QTemporaryFile inputFile;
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
    Job job(launch.megabytes);
    start(process, launch, input, inputFile);
    job.adopt(started->hProcess);
    ResumeThread(started->hThread);

    check::Run run = follow(
        process, launch, limits, [&job] { return job.usage(); }, stop);
    if (run.ending == check::Ending::Crash && run.cause.empty()) {
        run.excess = static_cast<DWORD>(process.exitCode()) == EXCEPTION_STACK_OVERFLOW ? check::Excess::Stack
                                                                                        : check::Excess::None;
        run.cause = causeOfCrash(static_cast<DWORD>(process.exitCode()));
    }
    useBareLineFeeds(run.output);
    useBareLineFeeds(run.errors);
    return run;
}

QStringList toolFolders(const ToolKind& tool) {
    QStringList folders = folderNamedBy("PATH").remove(u'"').split(u';', Qt::SkipEmptyParts);
    // Its programs may only open the Store. One that came from there has a folder below.
    folders.removeIf([](const QString& folder) {
        return QDir::cleanPath(folder).endsWith("/Microsoft/WindowsApps", Qt::CaseInsensitive);
    });
    for (const QString& place : tool.placesOnWindows) {
        const QString variable = place.section(u'%', 1, 1);
        QStringList starts{folderNamedBy(qPrintable(variable))};
        if (variable == u"ProgramFiles") {
            starts << folderNamedBy("ProgramFiles(x86)") << folderNamedBy("LOCALAPPDATA") + "/Programs";
        }
        starts.removeAll(QString());
        for (const QString& start : std::as_const(starts)) {
            folders << foldersLike(start + place.section(u'%', 2));
        }
    }
    // Last, so that an installed Python, with its packages, goes first.
    return folders << textOf(ownProgram().parent_path() / "python");
}

QString howToInstall(const ToolKind& tool) {
    return translated(tool.howOnWindows);
}

QString temporaryPlace() {
    static const QRegularExpression plain(R"(\A[A-Za-z]:/[\w ./+~-]*\z)");
    // The usual one has the user's name in it.
    const QString usual = QDir::tempPath();
    return usual.contains(plain) ? usual : folderNamedBy("ProgramData");
}

} // namespace chalkgrid::ui
