#include "ui/runner/program/built_program.h"

#include "engine/check/words.h"
#include "ui/runner/languages/languages.h"

#include <QScopeGuard>

namespace chalkgrid::ui {
namespace {

constexpr int runsDiskMegabytes = 256;
const char* const noRoom = "No space left on device";

/// The same for runs that end alike, whatever their boards.
QString wayOf(const check::Run& run) {
    return run.ending == check::Ending::Crash ? causeOfCrash(run.errors, run.cause).section(u':', 0, 0)
                                              : QString::number(static_cast<int>(run.ending));
}

/// Nothing if it works.
std::optional<QString> complaintsOfProbe(Toolbox& toolbox, const Language& language) {
    const Sources sources{{"Probe." + language.facts.suffixes.front(), language.facts.probe}};
    try {
        const check::Run run = BuiltProgram(toolbox, {sources, sources.front()}, toolbox.stop)
                                   .runner(toolbox.stop)({}, {check::Seconds(60), 1 << 16});
        if (run.ending == check::Ending::Finished && check::sameWords(run.output, "ok")) {
            return std::nullopt;
        }
        return QString::fromStdString(run.output + run.errors + run.cause);
    } catch (const CheckError& error) {
        if (error.isTeachers()) {
            throw;
        }
        return error.details;
    }
}

} // namespace

BuiltProgram::BuiltProgram(Toolbox& toolbox, const Recipe& recipe, const StopToken& stop, Files data)
    : language_(*recipe.start.language), launcher_(toolbox.confines),
      site_(toolbox, workspace_, launcher_, recipe.budget, stop), data_(std::move(data)) {
    for (const SourceFile& source : recipe.sources) {
        site_.put(BuildSite::nameOf(source), source.language->bytesToBuild(source));
    }
    for (const auto& [name, bytes] : data_) {
        site_.put("src/" + name, bytes);
    }
    try {
        build_ = language_.build(site_, recipe);
    } catch (const CheckError& error) {
        workspace_.requireRoom(recipe.start.text.contains(noRoom) ? QString() : error.details);
        throw;
    }
    if (build_.host && (recipe.trialFill || (hasWarmRuns() && data_.empty()))) {
        hosts_.emplace(
            workspace_, launcher_, [this] { return inNewFolder(*build_.host, {}); }, build_.runsOfAHost);
    }
}

check::Program BuiltProgram::runner(const StopToken& stop, std::size_t launch) {
    return [this, stop, launch](const std::string& input, check::Limits limits) {
        // A program that is run once is not worth a host.
        if (hosts_ && runs_ > 0 && doubtsLeft_ > 0 && !limits.stackBytes) {
            return runWarm(input, limits, stop);
        }
        check::Run cold = run(launches().at(launch), input, limits, stop);
        if (const std::scoped_lock lock(confirmedMutex_); cold.ending == check::Ending::Timeout) {
            confirmed_.insert(wayOf(cold));
        }
        return cold;
    };
}

check::Run BuiltProgram::runWarm(const std::string& input, check::Limits limits, const StopToken& stop) {
    const auto cold = [&] { return run(launches().front(), input, limits, stop); };
    std::optional<check::Run> own = limits.isAfresh ? std::optional(cold()) : std::nullopt;
    if (own && own->wasStopped()) {
        return *own;
    }
    std::optional<hints::TrialRun> warm = hosts_->run({.input = input}, limits, stop);
    if (!warm) {
        --doubtsLeft_;
        return own ? *own : cold();
    }
    const check::Run& ran = warm->run;
    const QString way = wayOf(ran);
    if (const std::scoped_lock lock(confirmedMutex_); !own && confirmed_.contains(way)) {
        return noted(std::move(warm->run));
    }
    own = own ? own : cold();
    if (own->ending == ran.ending && own->exitStatus == ran.exitStatus &&
        (own->output == ran.output || ran.ending == check::Ending::OutputLimit || ran.wasStopped())) {
        const std::scoped_lock lock(confirmedMutex_);
        confirmed_.insert(way);
    } else {
        doubtsLeft_ = 0;
        misled_ = true;
    }
    return *own;
}

hints::TrialRun BuiltProgram::tryOut(const hints::Request& request, const StopToken& stop) {

    return hosts_->run(request, request.limits, stop).value_or(hints::TrialRun{{check::Ending::Crash}});
}

Launch BuiltProgram::inNewFolder(Launch launch, Files given) {
    const QString folder = QString("run-%1").arg(++runs_);
    workspace_.makeFolder(folder);
    given.insert(data_.begin(), data_.end());
    for (const auto& [name, bytes] : given) {
        workspace_.write(folder + u'/' + name, bytes);
    }
    launch.workIn(workspace_.path(folder), runsDiskMegabytes);
    if (site_.toolbox.confines) {
        launch.environment.insert("HOME", launch.folder);
    }
    return launch;
}

check::Run BuiltProgram::run(Launch launch, const std::string& input, check::Limits limits,
                             const StopToken& stop, Files given) {
    launch = inNewFolder(std::move(launch), std::move(given));
    const auto tidy = qScopeGuard([&] { workspace_.remove(launch.folder.section(u'/', -1)); });
    if (limits.stackBytes) {
        language_.shrinkStack(launch);
    }
    return noted(launcher_.run(launch, input, limits, stop));
}

check::Run BuiltProgram::noted(check::Run run) {
    if (run.ending == check::Ending::Crash && language_.mistakeShownBy(run) == &stackOverflow) {
        run.excess = check::Excess::Stack;
    }
    if (!run.errors.empty()) {
        run.errors = site_.withoutOwnFolders(QString::fromStdString(run.errors)).toStdString();
        refused_ = refused_ || (site_.toolbox.confines && showsRefusal(run.errors));
        lackedRoom_ = lackedRoom_ || run.errors.find(noRoom) != std::string::npos;
    }
    return run;
}

void BuiltProgram::requireRoom() const {
    workspace_.requireRoom(lackedRoom_ ? noRoom : QString());
}

bool showsRefusal(std::string_view errors) {
    return std::ranges::any_of(
        std::array{"Permission denied", "Operation not permitted", "AccessDeniedException",
                   "UnknownHostException", "failure in name resolution"},
        [&](const char* words) { return errors.find(words) != std::string_view::npos; });
}

void verifyTools(Toolbox& toolbox, const Language& language) {
    const QString& name = language.facts.name;
    toolbox.once(name, [&] {
        const std::optional<QString> complaints = complaintsOfProbe(toolbox, language);
        if (!complaints) {
            return true;
        }
        const auto worksWith = [&](bool confined, int megabytes) {
            Toolbox other(confined, megabytes, toolbox.jobs, {}, toolbox.stop);
            return !complaintsOfProbe(other, language);
        };
        if (toolbox.megabytes > 0 && worksWith(toolbox.confines, 0)) {
            throw CheckError{CheckError::Kind::Setup,
                             RunnerText::tr("A limit of %1 MiB on memory is too small for a program in %2, "
                                            "so this one was not judged. Raise --memory.")
                                 .arg(toolbox.megabytes)
                                 .arg(name)};
        }
        if (toolbox.confines && worksWith(false, 0)) {
            throw CheckError{
                CheckError::Kind::Setup,
                RunnerText::tr(
                    "The tools for %1 do not work when confined, so the program was not checked. Put a usual "
                    "installation first on the PATH or, if you trust the program, check it unconfined.")
                    .arg(name),
                *complaints};
        }
        throw brokenTool(name, *complaints);
    });
}

} // namespace chalkgrid::ui
