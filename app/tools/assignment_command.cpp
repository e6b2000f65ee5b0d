#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/assignment.h"
#include "ui/window/games.h"

namespace chalkgrid::cli {
namespace {

/// The game as the file has it, and the boards.
std::pair<const ui::Game*, ui::Entries> samplesIn(const std::string& path, const GameArguments& given) {
    const ui::Game* game = &given.chosenGame();
    ui::Entries boards;
    readInput(path, [&](std::string_view text) {
        if (const QByteArray bytes(text.data(), std::ssize(text));
            ui::isMeantAsLesson(decoded(path), bytes)) {
            try {
                ui::LessonContents lesson = ui::readLesson(bytes, ui::catalogue());
                game = &given.asTaughtIn(lesson, *game);
                boards = lesson.boards[game->id()];
                for (ui::Entry& entry : boards) {
                    entry.scene = game->adopted(entry.scene);
                }
                return Notes();
            } catch (const ui::FileError& error) {
                throw Failure(path + ": " + error.what());
            }
        }
        const ui::Reading reading = game->read(text, nullptr);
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
    return {game, boards};
}

} // namespace

Command assignmentCommand() {
    struct Arguments : GameArguments {
        std::string folder;
        std::optional<std::string> lesson;
        std::string licence = "unknown";
        std::string author;
    };
    const auto given = std::make_shared<Arguments>();
    return {
        assignmentTool.name,
        assignmentTool.summary,
        "The package has the legacy layout of Kattis and the ICPC. problem.pdf is the students' handout,\n"
        "and the zip is for DOMjudge.",
        {given->gameOption(),
         given->rules.option(),
         {"-o,--output", "A new or empty folder", &given->folder, "FOLDER", true},
         {"--lesson", "A lesson, or a text file of boards, to take the samples and the rules from",
          &given->lesson, "FILE"},
         {"--license", "One of: " + ui::Rights::licences.join(", ").toStdString(), &given->licence, "NAME"},
         {"--author", "Who holds the rights", &given->author, "NAME"}},
        [given] {
            return reportingErrors([&] {
                const auto application = offscreenApplication();
                const auto [game, boards] = given->lesson ? samplesIn(*given->lesson, *given)
                                                          : std::pair(&given->chosenGame(), ui::Entries());
                const ui::Rights rights{decoded(given->licence).toLower(), decoded(given->author)};
                if (!ui::Rights::licences.contains(rights.licence)) {
                    throw Failure("chalkgrid-cli: --license: write one of " +
                                  ui::Rights::licences.join(", ").toStdString() + '.');
                }
                for (const QString& note :
                     ui::writeAssignment(*game, boards, decoded(given->folder), rights)) {
                    printError(given->lesson.value_or("chalkgrid-cli") + ": note: " + note.toStdString());
                }
                noteDoubts(*game);
                return Exit::Done;
            });
        }};
}

} // namespace chalkgrid::cli
