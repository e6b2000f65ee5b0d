#include "ui/runner/languages/toolbox.h"

#include "ui/base/own_files.h"
#include "ui/runner/languages/languages.h"
#include "ui/runner/languages/tool_search.h"

#include <QDateTime>
#include <QDir>

namespace chalkgrid::ui {

namespace {

QStringList searchPaths() {
    QStringList names{"LD_LIBRARY_PATH"};
    for (const Language* language : allLanguages()) {
        names << language->facts.searchPaths;
    }
    return names;
}

/// So that a tool speaks English in UTF-8, and finds its own parts even where it is not on the PATH.
void prepareFor(const QString& tool, QProcessEnvironment& environment) {
    const QString folder = QDir::toNativeSeparators(QFileInfo(tool).path());
    QStringList path = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (!path.contains(folder)) {
        path.prepend(folder);
    }
    environment.insert("PATH", path.join(QDir::listSeparator()));
    environment.remove("LANGUAGE");
    environment.insert("LC_ALL", "C.UTF-8");
    for (const Language* language : allLanguages()) {
        for (const auto& [name, value] : language->facts.variables) {
            environment.insert(name, value);
        }
    }
}

} // namespace

CheckError brokenTool(const QString& path, const QString& details) {
    return {CheckError::Kind::Setup,
            RunnerText::tr(
                "%1 does not work on this computer, so the program was not checked. Mend or reinstall it.")
                .arg(path),
            details.trimmed()};
}

Toolbox::Toolbox(bool confined, int mostMegabytes, int mostJobs, Path guarded, StopToken token)
    : confines(confined), megabytes(mostMegabytes), jobs(mostJobs), stop(std::move(token)),
      guarded_(std::move(guarded)) {}

bool Toolbox::once(const QString& key, const std::function<bool()>& findOut) {
    const std::scoped_lock lock(mutex_);
    if (!outcomes_.contains(key)) {
        try {
            outcomes_.emplace(key, findOut());
        } catch (const CheckError& error) {
            outcomes_.emplace(key, error);
        }
    }
    if (const auto* error = std::get_if<CheckError>(&outcomes_.at(key))) {
        throw CheckError(*error);
    }
    return std::get<bool>(outcomes_.at(key));
}

Tool Toolbox::find(const ToolKind& kind, const std::function<Tool(const QString&)>& examine) {
    const std::scoped_lock lock(mutex_);
    once("tool " + kind.names.front(), [&] {
        const QString path = searchFor(kind);
        if (path.isEmpty()) {
            throw missingTool(kind);
        }
        tools_[kind.names.front()] = equipped(examine(path));
        return true;
    });
    return tools_.at(kind.names.front());
}

Tool Toolbox::equipped(Tool tool) const {
    const QProcessEnvironment teachers = usersEnvironment();
    // The rest of the teacher's environment may hold her passwords.
    QProcessEnvironment environment = confines ? QProcessEnvironment() : teachers;
    prepareFor(tool.executable, environment);
    for (const QString& name : searchPaths()) {
        if (teachers.contains(name)) {
            environment.insert(name, teachers.value(name));
            tool.readable << teachers.value(name).split(QDir::listSeparator());
        }
    }

    environment.insert("ONLINE_JUDGE", "1");
    environment.insert(tool.environment);
    tool.environment = environment;

    tool.readable.removeDuplicates();
    tool.readable.removeIf([&](const QString& path) {
        return QDir::isRelativePath(path) || !QFile::exists(path) ||
               std::ranges::any_of(std::array{guarded_, pathOf(QDir::homePath()), pathOf(temporaryPlace())},
                                   [&](const Path& guarded) { return liesIn(guarded, pathOf(path)); });
    });
    return tool;
}

check::Run Toolbox::question(const QString& path, const QStringList& arguments) const {
    // A shim may choose its version by the working folder, and an interpreter imports from there.
    Launch launch{path, arguments, QDir::rootPath(), QProcessEnvironment::systemEnvironment()};
    prepareFor(path, launch.environment);
    return Launcher(false).run(launch, {}, {check::Seconds(30), 1 << 20}, stop);
}

std::optional<QString> Toolbox::tryAsking(const QString& path, const QStringList& arguments) const {
    const check::Run run = question(path, arguments);
    return run.ending == check::Ending::Finished
               ? std::optional(QString::fromStdString(run.output + run.errors))
               : std::nullopt;
}

QString Toolbox::ask(const QString& path, const QStringList& arguments) const {
    const check::Run run = question(path, arguments);
    if (run.ending != check::Ending::Finished) {
        throw brokenTool(path, QString::fromStdString(run.output + run.errors + run.cause));
    }
    return QString::fromStdString(run.output + run.errors);
}

QByteArray Toolbox::fingerprintOfTools() {
    QStringList paths{textOf(ownProgram())};
    for (const Language* language : allLanguages()) {
        paths << searchFor(language->facts.tool);
    }
    QByteArray facts;
    for (const QString& path : std::as_const(paths)) {
        const QFileInfo file(path);
        facts += (file.canonicalFilePath() + file.lastModified().toString(Qt::ISODateWithMs)).toUtf8() + '\n';
    }
    for (const QString& name : searchPaths()) {
        facts += qgetenv(qPrintable(name)) + '\n';
    }
    return facts;
}

QStringList Toolbox::partsOf(const QString& prefix) {
    QStringList parts;
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include"}) {
        parts << QDir(prefix).filePath(part);
    }
    return parts;
}

} // namespace chalkgrid::ui
