#pragma once

#include "ui/base/paths.h"
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/system.h"

#include <mutex>
#include <variant>

namespace chalkgrid::ui {

/// A compiler or an interpreter, found behind any shim that stood for it.
struct Tool {
    QString executable;
    QStringList readable; ///< Where it keeps its own files.
    QProcessEnvironment environment;
    QString target;  ///< The system that a compiler builds for.
    int version = 0; ///< Its first number, where that matters.
};

/// What the programs of one check share: its limits, and the tools, which are looked for once. Any thread may
/// use it.
class Toolbox {
public:
    /// No tool is allowed to read a folder that has `guarded` in it.
    Toolbox(bool confined, int mostMegabytes, int mostJobs, Path guarded, StopToken token);

    const bool confines;
    const int megabytes; ///< For one run of a program; 0 for no limit.
    const int jobs;      ///< How many tools one build may run at a time.
    const StopToken stop;

    /// As `examine` finds it to be. Throws CheckError.
    [[nodiscard]] Tool find(const ToolKind& kind, const std::function<Tool(const QString& path)>& examine);
    /// What a tool prints on both streams, run unconfined and far from any student's files. Nothing if it
    /// fails.
    [[nodiscard]] std::optional<QString> tryAsking(const QString& path, const QStringList& arguments) const;
    /// Throws CheckError if it fails.
    [[nodiscard]] QString ask(const QString& path, const QStringList& arguments) const;
    /// The parts of an installation that a tool needs. Not all of it, which may be the teacher's home.
    [[nodiscard]] static QStringList partsOf(const QString& prefix);

    /// It changes when Chalkgrid or a tool is replaced, or another would be found.
    [[nodiscard]] static QByteArray fingerprintOfTools();

    /// Calls `findOut` the first time for each key. Every call gives its answer, or throws its CheckError.
    bool once(const QString& key, const std::function<bool()>& findOut);

private:
    [[nodiscard]] check::Run question(const QString& path, const QStringList& arguments) const;
    [[nodiscard]] Tool equipped(Tool tool) const;

    Path guarded_;
    std::recursive_mutex mutex_;
    std::map<QString, Tool> tools_;
    std::map<QString, std::variant<bool, CheckError>> outcomes_;
};

[[nodiscard]] CheckError brokenTool(const QString& path, const QString& details);

} // namespace chalkgrid::ui
