#include "app/cli/io.h"
#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "ui/model/lesson_format.h"
#include "ui/output/assignment.h"
#include "ui/output/check_wording.h"
#include "ui/output/class_results.h"
#include "ui/output/results_folder.h"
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

    [[nodiscard]] ui::CheckOptions allOptions() const {
        ui::CheckOptions options = checkOptions();
        check::Settings& settings = options.settings;
        settings.timeout = check::Seconds(timeout.value_or(settings.timeout.count()));
        settings.patience = check::Seconds(patience.value_or(settings.patience.count()));
        settings.workers = jobs.value_or(settings.workers);
        return options;
    }
};

Exit checkOne(const ui::Game& game, const CheckArguments& arguments) {
    const ui::Submission submission =
        arguments.source ? ui::Submission(ui::HandIn{*arguments.source, decoded(arguments.main)})
                         : ui::Submission(decoded(arguments.command));
    const ui::CheckResult result = ui::checkSubmission(game.task(), submission, arguments.allOptions(), {});
    if (const auto* error = std::get_if<ui::CheckError>(&result)) {
        throw *error;
    }
    if (arguments.json) {
        printJson(ui::jsonOf(result));
    } else {
        print(ui::CheckWording::plainText(result).toStdString());
    }
    return ui::hasPassed(result) ? Exit::Done : Exit::CheckFailed;
}

Exit checkClass(const ui::Game& game, const CheckArguments& arguments) {
    const ui::CheckOptions options = arguments.allOptions();
    const ui::Path folder = *arguments.classFolder;
    const ui::Path out = *arguments.output;
    ui::ClassRun run = ui::listClass(game.task(), folder, options.extras, [&](const ui::Path& entry) {
        return (ui::liesIn(out, entry) && ui::liesIn(entry, out)) || ui::ResultsFolder::holdsResults(entry);
    });
    ui::ResultsFolder(decoded(*arguments.output)).prepare();
    ui::checkClass(game.task(), run, options, decoded(arguments.main), {});

    // The files first: a pipe that has closed must not cost them.
    QStringList troubles;
    try {
        troubles = ui::ResultsFolder(decoded(*arguments.output)).write(game, run);
    } catch (const ui::FileError& error) {
        troubles << error.cause();
    }
    if (arguments.json) {
        QJsonObject byName;
        for (const ui::Student& student : run.students) {
            byName[student.name] = ui::jsonOf(student.result);
        }
        printJson(byName);
    } else {
        print(ui::classPlainText(game.task(), run.students).toStdString());
    }
    if (const QString note = ui::otherFilesNote(run); !note.isEmpty()) {
        printError(note.toStdString());
    }
    for (const ui::CheckError& error : run.teachersTrouble()) {
        troubles << ui::CheckWording::plainText(error).trimmed();
    }
    for (const QString& trouble : std::as_const(troubles)) {
        printError(trouble.toStdString());
    }
    return !troubles.isEmpty()                                                      ? Exit::BadInput
           : std::ranges::all_of(run.students, ui::hasPassed, &ui::Student::result) ? Exit::Done
                                                                                    : Exit::CheckFailed;
}

Exit runCheck(const CheckArguments& arguments) {
    const ui::Game& game = arguments.chosenGame(!arguments.unconfined);
    if (!arguments.command.empty() + arguments.source.has_value() + arguments.classFolder.has_value() != 1) {
        throw Failure("chalkgrid-cli: give one of -- COMMAND, --source PATH and --class FOLDER. See --help.");
    }
    if (arguments.classFolder.has_value() != arguments.output.has_value() || arguments.output == "") {
        throw Failure("chalkgrid-cli: --class FOLDER and -o OUT go together. See --help.");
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
        const check::Exercise keptBuilt = game.task().exerciseUntil({});
        noteDoubts(game);
        return arguments.classFolder ? checkClass(game, arguments) : checkOne(game, arguments);
    });
}

ui::Entries boardsIn(const std::string& path, const ui::Game& game) {
    ui::Entries boards;
    readInput(path, [&](std::string_view text) {
        if (const QByteArray bytes(text.data(), std::ssize(text));
            ui::isMeantAsLesson(decoded(path), bytes)) {
            try {
                boards = ui::readLesson(bytes, ui::catalogue()).boards[game.id()];
                for (ui::Entry& entry : boards) {
                    entry.scene = game.adopted(entry.scene);
                }
                return Notes();
            } catch (const ui::FileError& error) {
                throw Failure(path + ": " + error.what());
            }
        }
        const ui::Reading reading = game.read(text, nullptr);
        if (reading.boardCount > ui::mostBoards) {
            throw Failure(path + ": too many boards for samples. Keep " + std::to_string(ui::mostBoards) +
                          " at most.");
        }
        for (const ui::ScenePtr& scene : reading.scenes) {
            boards.append({scene});
        }
        return reading.notes;
    });
    if (boards.isEmpty()) {
        throw Failure(path + ": the lesson has no boards of this game.");
    }
    return boards;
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
         {"--source", "Build and check a file in C, C++, Java or Python, or a folder of them", &given->source,
          "PATH"},
         {"--class", "Check each file and subfolder as one student's work", &given->classFolder, "FOLDER"},
         {"-o,--output", "The folder for a class's CSV and feedback pages", &given->output, "OUT"},
         {"--json", "Print the report as one JSON object", &given->json},
         {"--timeout",
          "The limit for one run; 5 if left out",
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

Command assignmentCommand() {
    struct Arguments : GameArguments {
        std::string folder;
        std::optional<std::string> lesson;
    };
    const auto given = std::make_shared<Arguments>();
    return {assignmentTool.name,
            assignmentTool.summary,
            "The package has the legacy layout of Kattis and the ICPC.",
            {given->gameOption(),
             given->rules.option(),
             {"-o,--output", "A new or empty folder", &given->folder, "FOLDER", true},
             {"--lesson", "A lesson, or a text file of boards, to take the samples from", &given->lesson,
              "FILE"}},
            [given] {
                return reportingErrors([&] {
                    const ui::Game& game = given->chosenGame();
                    const ui::Entries boards = given->lesson ? boardsIn(*given->lesson, game) : ui::Entries();
                    if (const QString note = ui::writeAssignment(game, boards, decoded(given->folder));
                        !note.isEmpty()) {
                        printError(*given->lesson + ": note: " + note.toStdString());
                    }
                    noteDoubts(game);
                    return Exit::Done;
                });
            }};
}

} // namespace chalkgrid::cli
