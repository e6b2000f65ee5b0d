#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "engine/grid/notation.h"
#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/students_file.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/runner/exercise/exercise.h"

#include <QFileInfo>

namespace chalkgrid::cli {
namespace {

struct ExerciseArguments : GameArguments {
    std::string path;
    bool unconfined = false;
    std::optional<std::string> hints;

    [[nodiscard]] std::vector<Option> optionsWith(const Option& ofPath) {
        return {{"EXERCISE", "The name of a bundled exercise, or an exercise's folder", &game, "", true},
                ofPath,
                {"--unconfined", "Let the exercise's programs use your files and the network", &unconfined}};
    }

    [[nodiscard]] const ui::Game& chosenExercise() const {
        const ui::Game& chosen = chosenGame(!unconfined);
        if (ui::exerciseOf(chosen) == nullptr) {
            throw Failure("chalkgrid-cli: " + game + " is not a grid exercise. `chalkgrid-cli " + game +
                          "` answers its boards.");
        }
        return chosen;
    }
};

Exit printAnswer(const ExerciseArguments& given) {
    const ui::Exercise& exercise = *ui::exerciseOf(given.chosenExercise());
    readInput(given.path, [&](std::string_view text) {
        const grid::Board board = grid::readBoard(exercise.form(), text);
        if (const std::optional<Phrase> fault = grid::findFault(exercise.form(), board)) {
            throw InputError({}, *fault);
        }
        const std::optional<grid::Reply> reply = exercise.referee({})->replyTo(board);
        if (!reply) {
            throw InputError({}, {"The answer is unknown: this copy of the exercise has no solution, and no "
                                  "case with this board."_tr});
        }
        if (reply->isOutside) {
            throw InputError({}, {"The board is outside the exercise: %1"_tr, reply->text});
        }
        print(reply->text);
        return Notes();
    });
    return Exit::Done;
}

Exit share(const ExerciseArguments& given) {
    const ui::HintStep lastHint = hintStepNamed(given.hints).value_or(ui::HintStep::Line);
    const ui::Game& game = given.chosenExercise();
    if (const QString path = decoded(given.path);
        !path.endsWith(ui::lessonSuffix) || QFileInfo(path).isDir()) {
        ui::requireEmptyFolder(path);
        ui::storeFolder(path, ui::exerciseOf(game)->studentsCopy({}, {}, lastHint));
    } else if (QFileInfo::exists(path)) {
        throw Failure("chalkgrid-cli: " + given.path +
                      " is there already, and may be your lesson. Choose another name.");
    } else {
        ui::storeFile(path, ui::studentsFile(game, {}, lastHint, {}));
    }
    noteDoubts(game);
    if (const QString& note = game.task().suite().whyAllShared; !note.isEmpty()) {
        printError("chalkgrid-cli: note: " + note.toStdString());
    }
    return Exit::Done;
}

} // namespace

Command answerCommand() {
    const auto given = std::make_shared<ExerciseArguments>();
    return {answerTool.name, answerTool.summary,
            "FILE is one board in the exercise's input form or, where it has no parameters, bare rows.",
            given->optionsWith(fileOption(given->path)),
            [given] { return reportingErrors([&] { return printAnswer(*given); }); }};
}

Command shareCommand() {
    const auto given = std::make_shared<ExerciseArguments>();
    Command command{
        shareTool.name, shareTool.summary,
        "Students open it in the window, or give it to check and trace as GAME.",
        given->optionsWith({"-o,--output", "A new or empty folder, or a new file that ends in .chalkgrid",
                            &given->path, "PATH", true}),
        [given] { return reportingErrors([&] { return share(*given); }); }};
    command.options.push_back(hintsOption(given->hints));
    return command;
}

} // namespace chalkgrid::cli
