#include "engine/battleship/writer.h"

#include "engine/core/overloaded.h"

namespace chalkgrid::battleship {
namespace {

using std::to_string;

std::string rightAligned(std::string text, std::size_t width) {
    return text.insert(0, width - std::min(width, text.size()), ' ');
}

std::string writeStats(const Stats& stats) {
    const auto line = [](const char* name, int count) {
        return rightAligned(name, 10) + ": " + rightAligned(to_string(count), 3) + '\n';
    };
    return line("Hits", stats.hits) + line("Misses", stats.misses) + line("Duplicates", stats.duplicates) +
           line("Boats Sunk", stats.sunk);
}

std::string writeBoard(const Grid<int>& cells, bool spaced) {
    static const std::vector<std::string> columns = [] {
        std::vector<std::string> all;
        for (int value = miss; value <= damage + maxBoats; ++value) {
            all.push_back(rightAligned(to_string(value), 4));
        }
        return all;
    }();
    std::string text;
    for (const Cell cell : cells.cells()) {
        text += columns[cells[cell] - miss];
        if (cell.x == cells.size().width - 1) {
            text += spaced ? "\n\n" : "\n";
        }
    }
    return text + '\n';
}

std::string writeCommand(const Command& command) {
    return std::visit(
        Overloaded{
            [](const Boat& boat) {
                return "place " + to_string(boat.id) + ' ' + to_string(boat.position.x) + ' ' +
                       to_string(boat.position.y) +
                       (boat.orientation == Orientation::Horizontal ? " h" : " v") +
                       (boat.length == courseBoatLength ? "" : ' ' + to_string(boat.length));
            },
            [](const Shot& shot) {
                return "shot " + to_string(shot.target.x) + ' ' + to_string(shot.target.y);
            },
            [](PrintStats) { return std::string("stats"); },
            [](PrintBoard board) { return std::string(board.spaced ? "board spaced" : "board"); },
            [](const Say& say) { return say.text.empty() ? "say" : "say " + say.text; },
        },
        command.action);
}

} // namespace

std::string writeScript(const Game& game) {
    std::string script = "ocean " + to_string(game.size.width) + ' ' + to_string(game.size.height) + ' ' +
                         to_string(game.boatLimit) + '\n';
    for (const Command& command : game.commands) {
        script += command.quiet ? "quiet " : "";
        script += writeCommand(command);
        script += '\n';
    }
    return script;
}

std::string run(Ocean& ocean, const Command& command) {
    if (command.quiet) {
        apply(ocean, command);
        return {};
    }
    return std::visit(
        Overloaded{
            [&](const Boat& boat) {
                return std::string(placementLine(place(ocean, boat) == Placement::Accepted)) + '\n';
            },
            [&](const Shot& shot) {
                const std::string result(nameOf(shoot(ocean, shot.target)));
                return "Shot: " + to_string(shot.target.x) + ", " + to_string(shot.target.y) + "  " + result +
                       '\n' + writeStats(ocean.stats) + writeBoard(ocean.cells, false);
            },
            [&](PrintStats) { return writeStats(ocean.stats); },
            [&](PrintBoard board) { return writeBoard(ocean.cells, board.spaced); },
            [](const Say& say) { return say.text + '\n'; },
        },
        command.action);
}

void run(Ocean& ocean, const Command& command, const std::function<void(std::string_view)>& print) {
    if (const Say* say = std::get_if<Say>(&command.action); say != nullptr && !command.quiet) {
        print(say->text);
        print("\n");
    } else {
        print(run(ocean, command));
    }
}

void printTranscript(const Game& game, const std::function<void(std::string_view)>& print) {
    Ocean ocean(game.size, game.boatLimit);
    for (const Command& command : game.commands) {
        run(ocean, command, print);
    }
}

} // namespace chalkgrid::battleship
