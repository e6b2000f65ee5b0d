#include "ui/runner/languages/build_site.h"

#include "ui/base/files.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

const QString siteFolder = "program";
constexpr int buildMegabytes = 4096;
constexpr int buildDiskMegabytes = 1024;

} // namespace

SourceRefs Recipe::ownSources() const {
    SourceRefs own;
    for (const SourceFile& source : sources) {
        if (!source.isShared && source.isOfFamily(start)) {
            own << &source;
        }
    }
    return own;
}

Recipe Recipe::from(const Sources& copy) const {
    Recipe other{copy, copy.at(&start - sources.data()), driver};
    for (const SourceFile* rival : rivals) {
        other.rivals << &copy.at(rival - sources.data());
    }
    return other;
}

BuildSite::BuildSite(Toolbox& tools, const Workspace& workspace, Launcher& launcher,
                     std::shared_ptr<TimeBudget> budget, StopToken stop)
    : toolbox(tools), workspace_(workspace), launcher_(launcher),
      budget_(budget ? std::move(budget) : std::make_shared<TimeBudget>()), stop_(std::move(stop)) {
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

BuildSite::Outcome BuildSite::run(const Tool& tool, const QStringList& arguments) const {
    Launch launch = launchOf(tool, arguments);
    launch.workIn(path(), buildDiskMegabytes);
    launch.megabytes = buildMegabytes;
    const check::Run ran = launcher_.run(launch, {}, {budget_->left(), 1 << 20}, stop_);
    budget_->spend(ran.took);
    if (ran.ending == check::Ending::Timeout) {
        throw CheckError{.kind = CheckError::Kind::NeedsALook,
                         .message = RunnerText::tr("The program takes too long to compile."),
                         .restsOnTime = true};
    }
    // Our own folders, and the way by which the driver comes to the student's file, would only puzzle.
    static const QRegularExpression ours(
        R"((?<![\w/])(?:\./)?(?:aliases/(?:\.\./)+)?src[/\\]|(?m)^.* from (?:\./)?(?:work\.h|\w+_driver\.\w+|aliases/.*):.*\n)");
    const QString words =
        withoutOwnFolders(QString::fromStdString(ran.errors + ran.output).trimmed()).remove(ours);
    return {ran.ending == check::Ending::Finished,
            words.isEmpty() ? QString::fromStdString(ran.cause) : words};
}

std::optional<QString> BuildSite::attempt(const Tool& tool, const QStringList& arguments) const {
    const Outcome outcome = run(tool, arguments);
    return outcome.worked ? std::nullopt : std::optional(outcome.words);
}

CheckError compileError(const QString& details, const QString& advice) {
    return {CheckError::Kind::CompileError,
            (RunnerText::tr("The program does not compile.") + u' ' + advice).trimmed(), details};
}

} // namespace chalkgrid::ui
