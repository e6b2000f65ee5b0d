#include "app/cli/io.h"
#include "app/tools/tools.h"
#include "ui/check/assignment.h"
#include "ui/check/class_results.h"
#include "ui/check/wording.h"
#include "ui/games.h"
#include "ui/lesson/lesson_format.h"

#include <QFile>
#include <QJsonDocument>

#include <csignal>

namespace chalkgrid::cli {
namespace {

ui::CancelFlag interrupted;
volatile std::sig_atomic_t interruption = 0;

/// The programs run in process groups of their own, which Ctrl+C does not reach: they are ended from here.
Exit interruptibly(const std::function<Exit()>& work) {
    const auto handle = [](int signal) {
        if (std::signal(signal, [](int caught) {
                interruption = caught;
                interrupted = true;
            }) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    };
    handle(SIGINT);
    handle(SIGTERM);
#ifdef SIGHUP
    handle(SIGHUP);
#endif
    try {
        return work();
    } catch (const ui::Obstacle& obstacle) {
        throw Failure(ui::CheckWording::plainText(obstacle).trimmed().toStdString());
    } catch (const ui::Cancelled&) {
        std::signal(interruption, SIG_DFL);
        std::raise(interruption);
        return Exit::BadInput;
    }
}

Option gameOption(std::string& game) {
    return {"GAME", "snake, tictactoe or battleship", &game, "", true};
}

const ui::Course& courseNamed(const std::string& game) {
    if (const ui::Game* found = ui::findGame(QString::fromStdString(game))) {
        return found->course();
    }
    throw Failure("chalkgrid-cli: '" + game + "' is not a game. Write snake, tictactoe or battleship.");
}

QString decoded(const std::string& argument) {
    return QFile::decodeName(argument.c_str());
}

QStringList decoded(const std::vector<std::string>& arguments) {
    QStringList list;
    for (const std::string& argument : arguments) {
        list << decoded(argument);
    }
    return list;
}

void printJson(const QJsonObject& object) {
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

struct CheckArguments {
    std::string game;
    std::vector<std::string> command;
    std::optional<std::string> source;
    std::optional<std::string> classFolder;
    std::optional<std::string> output;
    std::vector<std::string> shared;
    std::vector<std::string> leftOut;
    std::optional<double> timeout;
    std::optional<double> patience;
    std::optional<int> memory;
    std::optional<int> jobs;
    bool json = false;

    [[nodiscard]] ui::CheckOptions options() const {
        ui::CheckOptions options;
        check::Settings& settings = options.settings;
        settings.timeout = check::Seconds(timeout.value_or(settings.timeout.count()));
        settings.patience = check::Seconds(patience.value_or(settings.patience.count()));
        settings.workers = jobs.value_or(settings.workers);
        options.megabytes = memory.value_or(options.megabytes);
        options.extras = {decoded(shared), decoded(leftOut)};
        return options;
    }
};

Exit checkOne(const ui::Course& course, const CheckArguments& arguments) {
    const ui::Submission submission = arguments.source ? ui::Submission(decoded(*arguments.source))
                                                       : ui::Submission(decoded(arguments.command));
    const ui::CheckResult result = ui::checkSubmission(course, submission, arguments.options(), interrupted);
    if (const auto* obstacle = std::get_if<ui::Obstacle>(&result)) {
        throw *obstacle;
    }
    if (arguments.json) {
        printJson(ui::jsonOf(result));
    } else {
        print(ui::CheckWording::plainText(result).toStdString());
    }
    return ui::hasPassed(result) ? Exit::Done : Exit::CheckFailed;
}

Exit checkClass(const ui::Course& course, const CheckArguments& arguments) {
    const std::vector<ui::Student> students =
        ui::checkClass(course, decoded(*arguments.classFolder), arguments.options(), interrupted);
    if (arguments.json) {
        QJsonObject byName;
        for (const ui::Student& student : students) {
            byName[student.name] = ui::jsonOf(student.result);
        }
        printJson(byName);
    } else {
        print(ui::classPlainText(course, students).toStdString());
    }
    if (const QString note = ui::passedOverNote(decoded(*arguments.classFolder)); !note.isEmpty()) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(note));
    }
    const auto application = offscreenApplication();
    ui::writeClassResults(course, students, decoded(*arguments.output));
    return std::ranges::all_of(students, ui::hasPassed, &ui::Student::result) ? Exit::Done
                                                                              : Exit::CheckFailed;
}

Exit runCheck(const CheckArguments& arguments) {
    const ui::Course& course = courseNamed(arguments.game);
    if (!arguments.command.empty() + arguments.source.has_value() + arguments.classFolder.has_value() != 1) {
        throw Failure("chalkgrid-cli: give one of -- COMMAND, --source PATH and --class FOLDER. See --help.");
    }
    if (arguments.classFolder.has_value() != arguments.output.has_value() || arguments.output == "") {
        throw Failure("chalkgrid-cli: --class FOLDER and -o OUT go together. See --help.");
    }
    return interruptibly(
        [&] { return arguments.classFolder ? checkClass(course, arguments) : checkOne(course, arguments); });
}

ui::Shelf boardsIn(const std::string& path, const ui::Game& game) {
    ui::Shelf boards;
    readInput(path, [&](std::string_view text) {
        if (const QByteArray bytes(text.data(), std::ssize(text));
            ui::isMeantAsLesson(decoded(path), bytes)) {
            try {
                boards = ui::readLesson(bytes, ui::allGames())[game.id()];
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
    return {
        checkTool.name,
        checkTool.summary,
        "The program reads cases from standard input and answers as `chalkgrid-cli GAME` does.\n" +
            ui::CheckWording::noSandbox().toStdString(),
        {gameOption(given->game),
         {"COMMAND", "After --, the program and its arguments", &given->command},
         {"--source", "Build and check a file in C, C++, Java or Python, or a folder of them", &given->source,
          "PATH"},
         {"--class", "Check each file and subfolder as one student's work", &given->classFolder, "FOLDER"},
         {"-o,--output", "The folder for a class's CSV and feedback pages", &given->output, "OUT"},
         {"--shared", "Headers or other sources to add to every student's", &given->shared, "PATH"},
         {"--leave-out", "Names of files to ignore; * and ? are wildcards", &given->leftOut, "NAME"},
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
         {"--memory",
          "The limit for one run; 2048 if left out, and 0 for none",
          &given->memory,
          "MIB",
          false,
          {{0, 1e6}}},
         {"--jobs", "Runs at a time; one for each core if left out", &given->jobs, "N", false, {{1, 256}}}},
        [given] { return runCheck(*given); }};
}

Command assignmentCommand() {
    struct Arguments {
        std::string game;
        std::string folder;
        std::optional<std::string> lesson;
    };
    const auto given = std::make_shared<Arguments>();
    return {assignmentTool.name,
            assignmentTool.summary,
            "The package has the legacy layout of Kattis and the ICPC.",
            {gameOption(given->game),
             {"-o,--output", "A new or empty folder", &given->folder, "FOLDER", true},
             {"--lesson", "A lesson, or a text file of boards, to take the samples from", &given->lesson,
              "FILE"}},
            [given] {
                return interruptibly([&] {
                    const ui::Course& course = courseNamed(given->game);
                    const ui::Shelf boards =
                        given->lesson ? boardsIn(*given->lesson, course.game) : ui::Shelf();
                    if (const QString note = ui::writeAssignment(course, boards, decoded(given->folder));
                        !note.isEmpty()) {
                        printError(*given->lesson + ": note: " + note.toStdString());
                    }
                    return Exit::Done;
                });
            }};
}

} // namespace chalkgrid::cli
