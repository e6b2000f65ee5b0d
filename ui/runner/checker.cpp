#include "ui/runner/checker.h"

#include "ui/runner/source_hints.h"

namespace chalkgrid::ui {
namespace {

ProgramReport checkCommand(const ProgrammingTask& task, const QStringList& command,
                           const CheckOptions& options, const StopToken& stop) {
    Launch launch{.program = command.value(0),
                  .arguments = command.mid(1),
                  .environment = QProcessEnvironment::systemEnvironment(),
                  .megabytes = options.megabytes};
    // With this, a right program can take ten times as long to print an ocean.
    launch.environment.remove("PYTHONUNBUFFERED");
    Launcher launcher(false);
    const auto run = [&](const std::string& input, check::Limits limits) {
        return launcher.run(launch, input, limits, stop);
    };
    const check::Exercise exercise = task.exerciseForSuite(stop);
    return {check::checkProgram(exercise, task.suite().cases, run, options.settings)};
}

} // namespace

Checker::Checker(const ProgrammingTask& task, CheckOptions options, const Path& place, const StopToken& stop)
    : task_(task), keptBuilt_(task.exerciseUntil(stop)), options_(std::move(options)),
      shared_(gatherShared(options_.extras)),
      toolbox_(options_.confine && whyNoConfinement().isEmpty(), options_.megabytes, place, stop) {}

FoundProgram Checker::build(const HandIn& handIn) {
    return findProgram(task_, gather(handIn, options_.extras), shared_, handIn.main, toolbox_,
                       options_.settings.timeout);
}

ProgramReport Checker::judge(const FoundProgram& program, const StopToken& stop) {
    BuiltProgram& built = *program.built;
    const check::Exercise exercise = task_.exerciseForSuite(stop);
    const std::vector<check::Case>& cases = task_.suite().cases;
    ProgramReport report{built.launches().size() == 1
                             ? check::checkProgram(exercise, cases, built.runner(stop), options_.settings)
                             : check::checkOnBothFills(exercise, cases, built.runner(stop, 0),
                                                       built.runner(stop, 1), options_.settings),
                         program.name, program.passedOver,
                         toolbox_.confines  ? Confinement::Confined
                         : options_.confine ? Confinement::Unavailable
                                            : Confinement::NotAsked,
                         built.wasRefused()};
    if (!report.passed()) {
        built.requireRoom();
        if (report.smallest->run.ending != check::Ending::Finished || !report.answersInForm) {
            verifyTools(toolbox_, program.sources.front().language);
        }
        addSourceHints(report, program);
    }
    return report;
}

CheckResult Checker::check(const HandIn& handIn) {
    try {
        return judge(build(handIn), toolbox_.stop);
    } catch (CheckError& error) {
        if (error.kind == CheckError::Kind::CompileError && toolbox_.confines &&
            showsRefusal(error.details.toStdString())) {
            error.message +=
                u' ' +
                RunnerText::tr("The compiler is confined: it reads only the system's files and the hand-in.");
        }
        return error;
    }
}

CheckResult checkSubmission(const ProgrammingTask& task, const Submission& submission,
                            const CheckOptions& options, const StopToken& stop) {
    try {
        if (const auto* handIn = std::get_if<HandIn>(&submission)) {
            return Checker(task, options, handIn->path, stop).check(*handIn);
        }
        return checkCommand(task, std::get<QStringList>(submission), options, stop);
    } catch (const CheckError& error) {
        return error;
    }
}

} // namespace chalkgrid::ui
