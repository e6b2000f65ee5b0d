#include "engine/battleship/check/problem.h"

#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"

namespace chalkgrid::battleship {
namespace {

std::vector<check::Case> read(std::string_view text) {
    std::vector<check::Case> cases;
    for (Game& game : readGames(text).games) {
        std::erase_if(game.commands,
                      [](const Command& command) { return std::holds_alternative<Say>(command.action); });
        bool courseBoats = true;
        for (Command& command : game.commands) {
            command.quiet = false;
            courseBoats =
                courseBoats && (command.boat() == nullptr || command.boat()->length == courseBoatLength);
            if (auto* board = std::get_if<PrintBoard>(&command.action)) {
                board->spaced = false;
            }
        }
        if (courseBoats && !game.commands.empty() && definedPartOf(game) == game) {
            cases.push_back(caseOf(game, Group::LongGames));
        }
    }
    return cases;
}

} // namespace

const check::Problem& problem() {
    static const check::Problem battleship{
        .groups = {"Placing boats"_tr, "Boats past the far edges"_tr, "Boats at negative places"_tr,
                   "Overlapping boats"_tr, "Touching boats"_tr, "Boat IDs"_tr, "Hits and misses"_tr,
                   "Shots past the far edges"_tr, "Shots at negative places"_tr, "Repeated shots"_tr,
                   "Sinking"_tr, "Long games"_tr},
        .generate = generateCases,
        .read = read,
        .simplify = simplify,
        .weigh = weighMistakes,
        .featuresOf = featuresOf,
        .wrongPrograms = wrongPrograms()};
    return battleship;
}

check::Case caseOf(const Game& game, Group group) {
    check::Case made{writeScript(game),
                     {},
                     static_cast<int>(group),
                     static_cast<int>(game.commands.size()) * maxSide + game.size.area()};
    printTranscript(game, [&](std::string_view piece) { made.expected += piece; });
    return made;
}

Game gameOf(const check::Case& asked) {
    return readGames(asked.text).games.front();
}

Game definedPartOf(const Game& game) {
    Game defined{game.size, game.boatLimit, {}};
    Ocean ocean(game.size, game.boatLimit);
    bool shooting = false;
    for (const Command& command : game.commands) {
        shooting = shooting || command.shot() != nullptr;
        if (const Boat* boat = command.boat()) {
            if (shooting || boat->id < 1 || boat->id > game.boatLimit ||
                ocean.findBoat(boat->id) != nullptr) {
                continue;
            }
            place(ocean, *boat);
        }
        defined.commands.push_back(command);
    }
    return defined;
}

Difference firstDifference(const Game& game, std::string_view output) {
    Ocean ocean(game.size, game.boatLimit);
    Difference difference{0, output};
    for (const Command& command : game.commands) {
        if (!check::takeStart(output, run(ocean, command))) {
            break;
        }
        difference = {difference.command + 1, output};
    }
    return difference;
}

} // namespace chalkgrid::battleship
