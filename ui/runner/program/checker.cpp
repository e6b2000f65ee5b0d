#include "ui/runner/program/checker.h"

#include "engine/check/diagnose.h"
#include "ui/runner/program/workshop.h"

namespace chalkgrid::ui {
namespace {

std::vector<check::Case> casesOf(const ProgrammingTask& task, const CheckOptions& options,
                                 const StopToken& stop) {
    std::vector<check::Case> cases = task.suite(stop).cases;
    if (const QSet<QString> dropped(options.dropped.begin(), options.dropped.end()); !dropped.isEmpty()) {
        std::erase_if(cases, [&](const check::Case& one) {
            return dropped.contains(QString::fromStdString(one.text));
        });
    }
    if (cases.empty()) {
        throw CheckError{CheckError::Kind::Setup, RunnerText::tr("Every case has been dropped.")};
    }
    return cases;
}

ProgramReport checkCommand(const ProgrammingTask& task, const QStringList& command,
                           const CheckOptions& options, const StopToken& stop) {
    Launch launch{
        .program = command.value(0), .arguments = command.mid(1), .environment = usersEnvironment()};
    launch.limitMemory(options.megabytes);
    Launcher launcher(false);
    const auto run = [&](const std::string& input, check::Limits limits) {
        return launcher.run(launch, input, limits, stop);
    };
    const check::Problem problem = task.problemForSuite(stop);
    return {check::checkProgram(problem, casesOf(task, options, stop), run, options.settings)};
}

void explainFromSource(ProgramReport& report, const FoundProgram& program, Toolbox& toolbox,
                       check::Seconds timeout, const StopToken& stop) {
    const auto runWith = [&](const SourceFile& source, const QString& text) -> std::optional<check::Run> {
        Sources sources = *program.allSources;
        *std::ranges::find(sources, source.name, &SourceFile::name) = source.withText(text);
        try {
            return BuiltProgram(toolbox, program.recipe().from(sources), stop, program.data)
                .runner(stop)(report.smallest->input, {timeout, 1 << 20});
        } catch (const CheckError&) {
            return std::nullopt;
        }
    };
    if (const std::optional<check::Mistake> mistake = program.recipe().start.language->explain(
            {report, program.sources, program.hasDriver, program.built->warnings(), runWith})) {
        // These are what such a mistake looks like from outside.
        std::erase_if(report.findings, [](const check::Finding& finding) {
            return std::ranges::count(std::array{&check::misspelt, &check::foreignOutput, &check::sameAnswer,
                                                 &check::oneBoard, &check::secondAnswer, &check::unsetMemory,
                                                 &stackOverflow},
                                      finding.mistake.id, &check::Mistake::id) > 0;
        });
        int cases = report.failed - report.slipped;
        for (const check::Finding& finding : report.findings) {
            cases -= finding.cases < cases ? finding.cases : 0;
        }
        report.findings.insert(report.findings.begin(), {*mistake, cases});
    }
}

/// A function reads nothing, and what it prints does not count.
check::Mistake forFunction(check::Mistake mistake) {
    const auto isAny = [&](std::initializer_list<const check::Mistake*> known) {
        return std::ranges::count(known, mistake.id, &check::Mistake::id) > 0;
    };
    if (isAny({&check::otherText, &check::secondAnswer, &check::spacing})) {
        return {mistake.id, "The result is there, but in another type or among more"_tr,
                "Return just what the statement asks for, in the type that it names."_tr};
    }
    if (isAny({&check::sameAnswer})) {
        mistake.hint =
            "What it returns does not change with the board. Printing an answer does not return it."_tr;
    } else if (isAny({&check::ownWords})) {
        mistake.hint =
            "What it returns changes when the answer does, but is not written as the statement asks."_tr;
    } else if (isAny({&check::foreignOutput})) {
        return {mistake.id, "What it returns is not like an answer"_tr,
                "Return what the statement asks for, in the type that it names. Printing an answer does not "
                "return it."_tr};
    }
    return mistake;
}

void speakOfFunction(ProgramReport& report, const FoundProgram& program, const ProgrammingTask& task) {
    const auto describe = [&](check::Failure& failure) {
        failure.call = task.describeCall(failure.input, failure.expected, failure.run.output);
    };
    if (!program.function().isEmpty()) {
        describe(*report.smallest);
        std::ranges::for_each(report.further, describe);
        for (check::Finding& finding : report.findings) {
            finding.mistake = forFunction(finding.mistake);
        }
    } else if (!report.answersInForm) {
        report.findings.insert(report.findings.begin(),
                               {{"no-function", "It lacks the function, so it was run as a whole program"_tr,
                                 lackOf(*task.function, program.sources.front()).message.toStdString()},
                                report.failed});
    }
}

} // namespace

Checker::Checker(const ProgrammingTask& task, CheckOptions options, const Path& place, const StopToken& stop)
    : task_(task), keptBuilt_(task.problemUntil(stop)), options_(std::move(options)),
      shared_(gatherShared(options_.extras)),
      toolbox_(options_.confine && whyNoConfinement().isEmpty(), options_.megabytes,
               options_.settings.workers, place, stop) {}

std::vector<check::Case> Checker::cases(const StopToken& stop) const {
    return casesOf(task_, options_, stop);
}

FoundProgram Checker::build(const HandIn& handIn) {
    return findProgram(task_, gather(handIn, options_.extras), shared_, handIn.main, toolbox_,
                       options_.settings.timeout);
}

ProgramReport Checker::judge(const FoundProgram& program, const StopToken& stop, const Progress& progress,
                             const FailureListener& onFailure) {
    BuiltProgram& built = *program.built;
    check::Problem problem = task_.problemForSuite(stop);
    // The driver writes a function's board, so other spacing means another shape, which is no slip.
    problem.spacesArePieces =
        problem.spacesArePieces ||
        (task_.describeCall && !program.function().isEmpty() && task_.function->givesBoard());
    const std::vector<check::Case> cases = casesOf(task_, options_, stop);
    const Language& language = *program.recipe().start.language;
    check::Settings settings = options_.settings;
    if (progress) {
        settings.onProgress = [&](check::Stage /*stage*/, int judged, int all) { progress(judged, all); };
    }
    settings.onFailure = onFailure;
    settings.mistakeShownBy = std::bind_front(&Language::mistakeShownBy, &language);
    const auto checkOnce = [&] {
        return built.launches().size() == 1
                   ? check::checkProgram(problem, cases, built.runner(stop), settings)
                   : check::checkOnBothFills(problem, cases, built.runner(stop, 0), built.runner(stop, 1),
                                             settings);
    };
    check::Report found = checkOnce();
    ProgramReport report{built.wasMisled() ? checkOnce() : std::move(found), program.name, program.passedOver,
                         toolbox_.confines  ? Confinement::Confined
                         : options_.confine ? Confinement::Unavailable
                                            : Confinement::NotAsked,
                         built.wasRefused()};
    report.restsOnTime = report.restsOnTime || program.restsOnTime;
    if (!report.isRightInContent()) {
        built.requireRoom();
        if (report.smallest->run.ending != check::Ending::Finished || !report.answersInForm) {
            verifyTools(toolbox_, language);
        }
        explainFromSource(report, program, toolbox_, settings.timeout, stop);
    }
    if (!report.passed() && task_.describeCall) {
        speakOfFunction(report, program, task_);
    }
    return report;
}

LineHints Checker::findHints(const FoundProgram& program, const ProgramReport& report, const StopToken& stop,
                             check::Seconds time) {
    if (report.passed() || lastHint() == HintStep::None || report.remark == check::Remark::Unsteady) {
        return {};
    }
    try {
        const std::size_t fill = report.memoryEffect == check::MemoryEffect::RightOnZeros ? 1 : 0;
        const std::optional<hints::Workshop> workshop =
            workshopFor(toolbox_, program.recipe(), *program.built, program.data, fill, stop);
        const std::vector<check::Case> asked = cases(stop);
        QStringList files;
        std::ranges::transform(program.recipe().ownSources(), std::back_inserter(files), &SourceFile::name);
        const check::Run& run = report.smallest->run;
        const std::optional<SourceLine> crash =
            run.ending == check::Ending::Crash
                ? blamedLine(QString::fromStdString(run.errors), program.sources)
                : std::nullopt;
        const int crashLine =
            crash && files.contains(crash->file)
                ? static_cast<int>(files.indexOf(crash->file)) * hints::linesAFile + crash->line
                : 0;
        return !workshop || asked.size() != report.said.size()
                   ? LineHints()
                   : LineHints(hints::findSuspects(*workshop,
                                                   {forTrials(task_.problemForSuite(stop)), asked, report,
                                                    crashLine, options_.settings.timeout},
                                                   time),
                               files)
                         .upTo(lastHint());
    } catch (const CheckError&) {
        return {}; // No trouble with hints may cost a verdict.
    }
}

CheckResult Checker::check(const HandIn& handIn, const VerdictListener& onVerdict) {
    try {
        const FoundProgram program = build(handIn);
        ProgramReport report = judge(program, toolbox_.stop);
        if (onVerdict) {
            onVerdict(report);
            report.hints = findHints(program, report, toolbox_.stop);
        }
        return report;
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
                            const CheckOptions& options, const StopToken& stop,
                            const VerdictListener& onVerdict) {
    try {
        if (const auto* handIn = std::get_if<HandIn>(&submission)) {
            return Checker(task, options, handIn->path, stop).check(*handIn, onVerdict);
        }
        return checkCommand(task, std::get<QStringList>(submission), options, stop);
    } catch (const CheckError& error) {
        return error;
    }
}

} // namespace chalkgrid::ui
