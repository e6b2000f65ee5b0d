#include "app/tools/arguments.h"

#include "app/cli/io.h"
#include "ui/base/files.h"
#include "ui/base/progress.h"
#include "ui/games/grid/grid_game.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/report_outline.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/program/check_wording.h"
#include "ui/window/games.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace chalkgrid::cli {
namespace {

const ui::Game& exerciseInLesson(const QString& path) {
    try {
        ui::Games games = ui::readLesson(ui::readFile(path), ui::catalogue()).games;
        std::erase_if(games, [](const ui::Game* game) { return ui::exerciseOf(*game) == nullptr; });
        if (games.size() != 1) {
            throw ui::FileError(
                QString("To stand for an exercise, it must have just one, and it has %1.").arg(games.size()));
        }
        return *games.front();
    } catch (const ui::FileError& error) {
        throw Failure(path.toStdString() + ':' + std::to_string(error.position().line) + ':' +
                      std::to_string(error.position().column) + ": " + error.what());
    }
}

} // namespace

Exit reportingErrors(const std::function<Exit()>& work) {
    try {
        return work();
    } catch (const ui::CheckError& error) {
        const QString text = ui::ReportOutline(error).plainText().trimmed();
        throw Failure(text.toStdString() + (error.choices.isEmpty() ? "" : " Choose one with --main FILE."));
    } catch (const ui::FileError& error) {
        throw Failure(error.what());
    } catch (const ui::Cancelled&) {
        throw Failure("chalkgrid-cli: interrupted.");
    }
}

Option GameArguments::gameOption() {
    return {"GAME",
            "snake, tictactoe, battleship, a bundled exercise, or an exercise's folder or shared file", &game,
            "", true};
}

const ui::Game& GameArguments::chosenGame(bool confined) const {
    const QString name = decoded(game);
    const bool isOwn = ui::bundledExercises().contains(name) && ui::isExerciseFolder(name);
    const ui::Game* found = isOwn ? nullptr : ui::findGame(name);
    if (isOwn) {
        printError("chalkgrid-cli: note: " + game + " is the folder here, and not the bundled exercise.");
    }
    if (found == nullptr && QFileInfo(name).isFile() &&
        name.endsWith(ui::lessonSuffix, Qt::CaseInsensitive)) {
        found = &exerciseInLesson(name);
        found->programs()->allow(confined);
    }
    if (found == nullptr && !QFileInfo(name).isDir()) {
        throw Failure("chalkgrid-cli: '" + game +
                      "' is not a game. Write snake, tictactoe or battleship; one of the exercises " +
                      ui::bundledExercises().join(", ").toStdString() + "; or an exercise's folder.");
    }
    if (found == nullptr) {
        const std::string manifest = QDir(name).filePath(ui::manifestName).toStdString();
        try {
            const QString id = ui::exerciseId(QDir(QFileInfo(name).absoluteFilePath()).dirName());
            found = &ui::gridGame(id, ui::gatherExercise(name));
        } catch (const ui::FileError& error) {
            throw Failure(manifest + ':' + std::to_string(error.position().line) + ':' +
                          std::to_string(error.position().column) + ": " + error.what());
        }
        found->programs()->allow(confined);
        for (const QString& note : ui::notesOnLooks(*found)) {
            printError(manifest + ": note: " + note.toStdString());
        }
    }
    try {
        return found->withRules(decoded(rules.names).split(u',', Qt::SkipEmptyParts));
    } catch (const InputError& error) {
        throw Failure("chalkgrid-cli: --rules: " + error.cause().text());
    }
}

const ui::Game& GameArguments::asTaughtIn(const ui::LessonContents& lesson, const ui::Game& chosen) const {
    const auto taught = std::ranges::find(lesson.games, chosen.id(), &ui::Game::id);
    if (taught == lesson.games.end() || (*taught)->rules().isEmpty() || *taught == &chosen) {
        return chosen;
    }
    if (rules.names.empty()) {
        return **taught;
    }
    printError("chalkgrid-cli: note: --rules takes the place of the lesson's rules, which are " +
               (*taught)->rules().join(u',').toStdString() + '.');
    return chosen;
}

void noteDoubts(const ui::Game& game) {
    for (const QString& doubt : game.programs() != nullptr ? game.task().suite().doubts : QStringList()) {
        printError("chalkgrid-cli: note: " + doubt.toStdString());
    }
}

ui::Path pathNamed(const std::string& argument) {
    return std::u8string(argument.begin(), argument.end());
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

Option hintsOption(std::optional<std::string>& given) {
    return {"--hints", "How much students are told of where a fault is; line if left out", &given,
            "none|part|line|repair"};
}

std::optional<ui::HintStep> hintStepNamed(const std::optional<std::string>& name) {
    if (name && !ui::hintStepNames.contains(decoded(*name))) {
        throw Failure("chalkgrid-cli: --hints: expected none, part, line or repair.");
    }
    return name ? std::optional(static_cast<ui::HintStep>(ui::hintStepNames.indexOf(decoded(*name))))
                : std::nullopt;
}

void printJson(const QJsonObject& object) {
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

std::vector<Option> SourceArguments::options() {
    return {{"--main", "The file to run, where several could be the program", &main, "FILE"},
            {"--unconfined", "Let the compiler and the program use your files and the network", &unconfined},
            {"--shared", "Headers, helpers or a driver that support every student's files", &shared, "PATH"},
            {"--leave-out", "Names of files to ignore; * and ? are wildcards", &leftOut, "NAME"},
            {"--memory",
             "The limit for one run; 2048 if left out, and 0 for none",
             &memory,
             "MIB",
             false,
             {{0, 1e6}}}};
}

ui::CheckOptions SourceArguments::checkOptions() const {
    ui::CheckOptions options{.confine = !unconfined, .extras = {{}, decoded(leftOut)}};
    std::ranges::transform(shared, std::back_inserter(options.extras.shared), pathNamed);
    options.megabytes = memory.value_or(options.megabytes);
    return options;
}

void SourceArguments::prepare() const {
    if (!unconfined && !ui::whyNoConfinement().isEmpty()) {
        printError("chalkgrid-cli: note: " + ui::CheckWording::confinement().toStdString());
    }
    ui::Workspace::removeAbandoned();
}

} // namespace chalkgrid::cli
