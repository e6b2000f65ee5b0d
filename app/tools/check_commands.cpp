#include "app/cli/io.h"
#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "ui/marking/class_check.h"
#include "ui/marking/class_wording.h"
#include "ui/marking/review_book.h"
#include "ui/marking/sheet/roll_call.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/marks/class_results.h"
#include "ui/output/marks/results_folder.h"
#include "ui/output/report_json.h"
#include "ui/output/report_outline.h"
#include "ui/runner/exercise/teachers_programs.h"
#include "ui/runner/program/check_wording.h"
#include "ui/window/games.h"

namespace chalkgrid::cli {
namespace {

struct CheckArguments : SourceArguments, GameArguments {
    std::vector<std::string> command;
    std::optional<std::string> source;
    std::optional<std::string> classFolder;
    std::optional<std::string> output;
    std::optional<double> timeout;
    std::optional<double> patience;
    std::optional<int> jobs;
    bool json = false;
    std::optional<double> points;
    std::optional<double> step;
    std::optional<double> formCost;
    std::optional<std::string> disputed;
    std::vector<std::string> matches;
    std::optional<std::string> gradebook;
    std::optional<std::string> gradeColumn;
    std::optional<std::string> commentColumn;
    std::optional<std::string> lesson;
    bool fresh = false;
    std::optional<std::string> hints;

    /// What is given goes before what the lesson has.
    [[nodiscard]] ui::CheckOptions allOptions(const ui::Checking& ofLesson) const {
        const ui::CheckOptions usual = ofLesson.options();
        ui::CheckOptions options = checkOptions();
        options.extras = {shared.empty() ? usual.extras.shared : options.extras.shared,
                          leftOut.empty() ? usual.extras.leftOut : options.extras.leftOut};
        options.dropped = usual.dropped;
        options.lastHint = hintStepNamed(hints).value_or(usual.lastHint);
        check::Settings& settings = options.settings = usual.settings;
        settings.timeout = check::Seconds(timeout.value_or(settings.timeout.count()));
        settings.patience = check::Seconds(patience.value_or(settings.patience.count()));
        settings.workers = jobs.value_or(settings.workers);
        return options;
    }
};

Exit checkOne(const ui::Game& game, const ui::CheckOptions& options, const CheckArguments& arguments) {
    const ui::Submission submission =
        arguments.source ? ui::Submission(ui::HandIn{pathNamed(*arguments.source), decoded(arguments.main)})
                         : ui::Submission(decoded(arguments.command));
    bool isPrinted = arguments.json;
    const ui::CheckResult result =
        ui::checkSubmission(game.task(), submission, options, {}, [&](const ui::CheckResult& verdict) {
            if (!std::exchange(isPrinted, true)) {
                print(ui::ReportOutline(verdict).plainText().toStdString());
                finishPrinting();
            }
        });
    if (const auto* error = std::get_if<ui::CheckError>(&result)) {
        throw *error;
    }
    if (arguments.json) {
        printJson(ui::jsonOf(result));
    } else {
        const ui::ReportOutline outline(result);
        print((isPrinted ? outline.plainPlaces() : outline.plainText()).toStdString());
        if (isPrinted && !ui::hasPassed(result) && outline.places.empty() &&
            std::min(options.lastHint, game.task().lastHint) != ui::HintStep::None) {
            print("\nNo line stands out as the faulty one.\n");
        }
    }
    return ui::hasPassed(result) ? Exit::Done : Exit::CheckFailed;
}

/// Gives a FileError the name of the file that it is about.
template <class Read>
auto readFrom(const std::string& path, Read read) {
    try {
        return read(ui::readFile(decoded(path)));
    } catch (const ui::FileError& error) {
        throw Failure(path + ':' + std::to_string(error.position().line) + ':' +
                      std::to_string(error.position().column) + ": " + error.what());
    }
}

ui::GradeSheet gradeSheetOf(const ui::Game& game, const CheckArguments& arguments) {
    return readFrom(*arguments.gradebook, [&](const QByteArray& bytes) {
        ui::GradeSheet sheet(bytes, game.title());
        if (arguments.gradeColumn) {
            sheet.gradeColumn = sheet.columnNamed(decoded(*arguments.gradeColumn));
        }
        if (arguments.commentColumn) {
            sheet.commentColumn = sheet.columnNamed(decoded(*arguments.commentColumn));
        }
        if (!sheet.gradeColumn) {
            throw ui::FileError(sheet.whichColumn().cause() + " Name one with --grade-column.");
        }
        return sheet;
    });
}

void matchByHand(ui::ClassRun& run, const std::optional<ui::GradeSheet>& sheet,
                 const CheckArguments& arguments) {
    for (const QString& match : decoded(arguments.matches)) {
        const auto student =
            std::ranges::find(run.students, match.section(u'=', 0, 0).trimmed(), &ui::Student::name);
        if (student == run.students.end() ||
            !ui::hasRowCalled(sheet.value().layout(), match.section(u'=', 1))) {
            throw Failure("chalkgrid-cli: --match " + match.toStdString() +
                          ": expected STUDENT=ROW, with a student of the class as the table names them, and "
                          "a name, an ID or a group of the sheet.");
        }
        student->review.row = match.section(u'=', 1);
    }
}

/// Checks it again without the disputed cases, if the teacher has said so.
void checkAndSettle(const ui::Game& game, ui::ClassRun& run, ui::ClassOptions& options,
                    const CheckArguments& arguments) {
    const ui::ClassRun unchecked = run;
    ui::checkClass(game.task(), run, options, {});
    if (!run.dispute) {
        return;
    }
    printError(ui::ClassWording::dispute(*run.dispute).toStdString());
    for (const ui::ReportOutline::Part& part : ui::ReportOutline::Case(run.dispute->shown).texts) {
        printError(QString(part.title + ":\n" + part.text).replace("\n", "\n    ").toStdString());
    }
    if (!arguments.disputed) {
        printError("Say --disputed drop if such boards are no part of the exercise, or --disputed keep if it "
                   "is right.");
        return;
    }
    (arguments.disputed == "drop" ? options.check.dropped : options.upheld) += run.dispute->inputs;
    run = unchecked;
    ui::checkClass(game.task(), run, options, {});
}

Exit checkClass(const ui::Game& game, const ui::CheckOptions& options, const ui::MarkingRule& rule,
                const QStringList& upheld, const CheckArguments& arguments) {
    const std::optional<ui::GradeSheet> sheet =
        arguments.gradebook ? std::optional(gradeSheetOf(game, arguments)) : std::nullopt;
    const ui::Path out = pathNamed(*arguments.output);
    ui::ClassRun run = ui::listClass(
        game.task(), pathNamed(*arguments.classFolder), options.extras, [&](const ui::Path& entry) {
            std::error_code error;
            return std::filesystem::equivalent(out, entry, error) || ui::ResultsFolder::holdsResults(entry);
        });
    run.rule = rule;
    run.rule.points = arguments.points            ? arguments.points
                      : run.rule.points || !sheet ? run.rule.points
                                                  : sheet->maximum();
    run.rule.step = arguments.step ? arguments.step : rule.step;
    run.rule.formCost = arguments.formCost.value_or(rule.formCost);
    matchByHand(run, sheet, arguments);
    const ui::ResultsFolder before(decoded(*arguments.output));
    before.prepare(game, run);
    if (arguments.fresh) {
        before.cache().forgetAll();
    }
    const auto recall =
        std::bind_front(&ui::ReviewBook::recall, ui::ReviewBook(game.idWithRules(), run.platform));
    ui::ClassOptions ofClass{options, decoded(arguments.main), before.cache(), recall, upheld};
    checkAndSettle(game, run, ofClass, arguments);
    ui::spreadComments(run.students);
    matchByHand(run, sheet, arguments);

    // The files first: a pipe that has closed must not cost them.
    const ui::Grades grades = sheet ? sheet->filledIn(run) : ui::gradesOf(run, game.title());
    QStringList troubles;
    const auto write = [&] {
        try {
            troubles = ui::ResultsFolder(decoded(*arguments.output)).write(game, run, grades, before.cache());
        } catch (const ui::FileError& error) {
            troubles = {error.cause()};
        }
    };
    write();
    if (!arguments.json) {
        print(ui::classPlainText(run).toStdString());
        finishPrinting();
    }
    // The marks are out, and the feedback pages can wait for this.
    if (troubles.isEmpty() && ui::addHints(game.task(), run, ofClass.check, ofClass.cache, {})) {
        write();
    }
    if (arguments.json) {
        printJson(ui::jsonOf(run));
    }
    for (const QString& note : ui::ClassWording::notes(game.task(), run) + grades.notes) {
        if (!note.isEmpty()) {
            printError(QString(note).replace(QRegularExpression(R"(\p{Cc})"), " ").toStdString());
        }
    }
    for (const ui::CheckError& error : run.teachersTrouble()) {
        troubles << ui::ReportOutline(error).plainText().trimmed();
    }
    for (const QString& trouble : std::as_const(troubles)) {
        printError(trouble.toStdString());
    }
    return !troubles.isEmpty()                                                      ? Exit::BadInput
           : std::ranges::all_of(run.students, ui::hasPassed, &ui::Student::result) ? Exit::Done
                                                                                    : Exit::CheckFailed;
}

Exit runCheck(const CheckArguments& arguments) {
    const ui::Game& chosen = arguments.chosenGame(!arguments.unconfined);
    if (!arguments.command.empty() + arguments.source.has_value() + arguments.classFolder.has_value() != 1) {
        throw Failure("chalkgrid-cli: give one of -- COMMAND, --source PATH and --class FOLDER. See --help.");
    }
    if (arguments.classFolder.has_value() != arguments.output.has_value() || arguments.output == "") {
        throw Failure("chalkgrid-cli: --class FOLDER and -o OUT go together. See --help.");
    }
    if (!arguments.classFolder &&
        (arguments.points || arguments.step || arguments.formCost || arguments.disputed ||
         arguments.gradebook || arguments.lesson || arguments.fresh)) {
        throw Failure("chalkgrid-cli: --points, --step, --form-cost, --disputed, --gradebook, --lesson and "
                      "--fresh go with --class. See --help.");
    }
    if (!arguments.gradebook &&
        (arguments.gradeColumn || arguments.commentColumn || !arguments.matches.empty())) {
        throw Failure(
            "chalkgrid-cli: --grade-column, --comment-column and --match go with --gradebook. See --help.");
    }
    if (arguments.disputed && arguments.disputed != "drop" && arguments.disputed != "keep") {
        throw Failure("chalkgrid-cli: --disputed: expected drop or keep.");
    }
    if (!arguments.main.empty() && !arguments.command.empty()) {
        throw Failure("chalkgrid-cli: --main goes with --source or --class. See --help.");
    }
    if (arguments.command.empty()) {
        arguments.prepare();
    }
    return reportingErrors([&] {
        // Qt takes the first thread that uses it for the main one.
        const auto application = arguments.classFolder ? offscreenApplication() : nullptr;
        const auto readLesson = [&](const QByteArray& bytes) {
            return ui::asReadFrom(ui::readLesson(bytes, ui::catalogue()), decoded(*arguments.lesson));
        };
        ui::LessonContents lesson =
            arguments.lesson ? readFrom(*arguments.lesson, readLesson) : ui::LessonContents();
        const ui::Game& game = arguments.asTaughtIn(lesson, chosen);
        const ui::CheckOptions options = arguments.allOptions(lesson.checking[game.id()]);
        if (ui::TeachersPrograms* programs = game.programs()) {
            programs->setJobs(options.settings.workers);
        }
        const check::Problem keptBuilt = game.task().problemUntil({});
        noteDoubts(game);
        return arguments.classFolder ? checkClass(game, options, lesson.marking[game.id()],
                                                  lesson.checking[game.id()].upheld, arguments)
                                     : checkOne(game, options, arguments);
    });
}

} // namespace

Command checkCommand() {
    const auto given = std::make_shared<CheckArguments>();
    Command command{
        checkTool.name,
        checkTool.summary,
        "The program reads cases from standard input and answers as `chalkgrid-cli GAME` does,\n"
        "or for an exercise, reads one board and answers as `chalkgrid-cli answer` does.\n"
        "On Linux, sources are built and run confined. A COMMAND runs with your rights.",
        {given->gameOption(),
         {"COMMAND", "After --, the program and its arguments", &given->command},
         given->rules.option(),
         {"--source", "Build and check a source file, or a folder or archive of them", &given->source,
          "PATH"},
         {"--class", "Check a platform's download, or each file and subfolder as one student's work",
          &given->classFolder, "PATH"},
         {"-o,--output", "The folder for a class's results, marks and feedback", &given->output, "OUT"},
         {"--points",
          "What the marks are out of; the grade sheet's maximum, or else 100, if left out",
          &given->points,
          "N",
          false,
          {{0.01, ui::MarkingRule::most}}},
         {"--step",
          "What the marks are rounded to; one that suits the points if left out",
          &given->step,
          "N",
          false,
          {{0.01, ui::MarkingRule::most}}},
         {"--form-cost",
          "What slips of form cost in all; 10 if left out",
          &given->formCost,
          "PERCENT",
          false,
          {{0, 100}}},
         {"--disputed", "What to do with cases on which the class agrees against the exercise",
          &given->disputed, "drop|keep"},
         {"--gradebook", "Your platform's export, to be filled in as OUT/grades.csv", &given->gradebook,
          "SHEET.csv"},
         {"--grade-column", "The heading of its column for the marks", &given->gradeColumn, "HEADING"},
         {"--comment-column", "The heading of its column for comments", &given->commentColumn, "HEADING"},
         {"--match", "Give a student the row with this name or ID; may be repeated", &given->matches,
          "STUDENT=ROW"},
         {"--lesson", "A lesson whose rules, options, points and weights to mark by", &given->lesson, "FILE"},
         {"--fresh", "Check again those of a class whose work has not changed, too", &given->fresh},
         hintsOption(given->hints),
         {"--json", "Print the report as one JSON object", &given->json},
         {"--timeout",
          "The limit on one run's processor time; 5 if left out",
          &given->timeout,
          "SECONDS",
          false,
          {{0.01, 3600}}},
         {"--patience",
          "The running time to spend on isolating crashes and hangs; 16 if left out",
          &given->patience,
          "SECONDS",
          false,
          {{1, 86400}}},
         {"--jobs", "Runs at a time; one for each core if left out", &given->jobs, "N", false, {{1, 256}}}},
        [given] { return runCheck(*given); }};
    std::ranges::copy(given->options(), std::back_inserter(command.options));
    return command;
}

} // namespace chalkgrid::cli
