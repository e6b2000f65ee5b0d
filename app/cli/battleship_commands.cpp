#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"

#include <memory>

namespace chalkgrid::cli {
namespace {

Command battleshipCommand() {
    const auto file = std::make_shared<std::string>();
    return {"battleship",
            "Print the transcript of a Battleship (WarBoats) script",
            "One command a line: ocean W H [BOATS], place ID X Y h|v [LENGTH], shot X Y, stats,\n"
            "board [spaced], say TEXT, quiet COMMAND. A printed board or a transcript is read too.",
            {fileOption(*file)},
            [file] {
                battleship::Reading reading;
                readInput(*file, [&](std::string_view text) {
                    reading = battleship::readGames(text);
                    return reading.notes;
                });
                for (const battleship::Game& game : reading.games) {
                    battleship::printTranscript(game, print);
                }
                return Exit::Done;
            }};
}

} // namespace

std::vector<Command> battleshipCommands() {
    return {battleshipCommand()};
}

} // namespace chalkgrid::cli
