#include "ui/runner/toolchain.h"

#include "ui/base/files.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

const QString siteFolder = "program";
constexpr check::Limits buildLimits{check::Seconds(120), 1 << 20};
constexpr int buildMegabytes = 4096;

} // namespace

SourceRefs Recipe::ownSources() const {
    SourceRefs own;
    for (const SourceFile& source : sources) {
        if (!source.isShared && &toolchainFor(source.language) == &toolchainFor(start.language)) {
            own << &source;
        }
    }
    return own;
}

BuildSite::BuildSite(Toolbox& tools, const Workspace& workspace, Launcher& launcher, StopToken stop)
    : toolbox(tools), workspace_(workspace), launcher_(launcher), stop_(std::move(stop)) {
    workspace.makeFolder(siteFolder);
}

QString BuildSite::path(const QString& name) const {
    return workspace_.path(name.isEmpty() ? siteFolder : siteFolder + u'/' + name);
}

QString BuildSite::put(const QString& name, const QByteArray& bytes) const {
    workspace_.write(siteFolder + u'/' + name, bytes);
    return name;
}

QString BuildSite::putResource(const QString& resource) const {
    return put(QFileInfo(resource).fileName(), readFile(resource));
}

QString BuildSite::withoutOwnFolders(QString text) const {
    for (const QString& folder : {path("src/"), path() + u'/'}) {
        text.remove(folder).remove(QDir::toNativeSeparators(folder));
    }
    return text;
}

QString BuildSite::pathsOfOwn(const Recipe& recipe) const {
    QStringList paths;
    for (const SourceFile* source : recipe.ownSources()) {
        paths << path(nameOf(*source));
    }
    return paths.join(u'\n');
}

Launch BuildSite::launchOf(const Tool& tool, const QStringList& arguments) const {
    return {.program = tool.executable,
            .arguments = arguments,
            .environment = tool.environment,
            .megabytes = toolbox.megabytes,
            .readable = tool.readable + QStringList(path())};
}

std::optional<QString> BuildSite::attempt(const Tool& tool, const QStringList& arguments) const {
    Launch launch = launchOf(tool, arguments);
    launch.workIn(path());
    launch.megabytes = buildMegabytes;
    const check::Run run = launcher_.run(launch, {}, buildLimits, stop_);
    if (run.ending == check::Ending::Finished) {
        return std::nullopt;
    }
    QString details = QString::fromStdString(run.errors + run.output).trimmed();
    // Our own folders, and the way by which the driver comes to the student's file, would only puzzle.
    static const QRegularExpression ours(
        R"((?<![\w/])(?:\./)?(?:aliases/(?:\.\./)+)?src[/\\]|(?m)^.* from (?:\./)?(?:work\.h|\w+_driver\.cpp|aliases/.*):.*\n)");
    details = withoutOwnFolders(details).remove(ours);
    if (run.ending == check::Ending::Timeout) {
        throw CheckError{CheckError::Kind::CompileError,
                         RunnerText::tr("The program takes too long to compile."), details};
    }
    return details.isEmpty() ? QString::fromStdString(run.cause) : details;
}

CheckError compileError(const QString& details, const QString& advice) {
    return {CheckError::Kind::CompileError,
            (RunnerText::tr("The program does not compile.") + u' ' + advice).trimmed(), details};
}

const Toolchain& toolchainFor(Language language) {
    return language == Language::Java     ? javaToolchain()
           : language == Language::Python ? pythonToolchain()
                                          : nativeToolchain();
}

QSet<QString> allCaptured(const QRegularExpression& pattern, const QString& text) {
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace chalkgrid::ui
