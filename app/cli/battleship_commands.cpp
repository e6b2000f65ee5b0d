#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/race.h"
#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"

#include <charconv>
#include <iomanip>
#include <limits>
#include <memory>
#include <sstream>
#include <thread>

namespace chalkgrid::cli {
namespace {

/// Hands over a file's games once it is known to have no error. They are held back until then if they are
/// small beside the text, and else read a second time.
void playGames(const std::string& file, const std::function<void(Size, int boatLimit)>& onGame,
               const std::function<void(const battleship::Command&)>& onCommand) {
    const Input input(file);
    const std::size_t mostHeld = 10'000 + input.text().size() / 128;
    std::vector<battleship::Game> held;
    std::size_t pieces = 0;
    const auto holdGame = [&](Size size, int boatLimit) {
        if (++pieces <= mostHeld) {
            held.push_back({size, boatLimit});
        }
    };
    const auto holdCommand = [&](battleship::Command command) {
        if (++pieces <= mostHeld) {
            held.back().commands.push_back(std::move(command));
        }
    };
    input.read([&](const NoteSink& onNote) {
        held.clear();
        pieces = 0;
        battleship::readGames(input.text(), {holdGame, holdCommand, onNote});
    });
    if (pieces > mostHeld) {
        held.clear();
        battleship::readGames(input.text(), {onGame, onCommand, ignoreNote});
    }
    for (const battleship::Game& game : held) {
        onGame(game.size, game.boatLimit);
        std::ranges::for_each(game.commands, onCommand);
    }
}

/// With only the commands that change its ocean's cells.
battleship::Game lastGameIn(const std::string& file) {
    using namespace battleship;
    Game game;
    Ocean ocean(game.size);
    const auto start = [&](Size size, int boatLimit) {
        game = {size, boatLimit};
        ocean = Ocean(size, boatLimit);
    };
    const auto changes = [&] { return std::ssize(ocean.boats) + ocean.stats.hits + ocean.stats.misses; };
    playGames(file, start, [&](const battleship::Command& command) {
        const auto before = changes();
        apply(ocean, command);
        if (changes() != before) {
            game.commands.push_back(command);
        }
    });
    return game;
}

Command battleshipCommand() {
    const auto file = std::make_shared<std::string>();
    return {"battleship",
            "Print the transcript of a Battleship (WarBoats) script",
            "One command a line: ocean W H [BOATS], place ID X Y h|v [LENGTH], shot X Y, stats,\n"
            "board [spaced], say TEXT, quiet COMMAND. A printed board or a transcript is read too.",
            {fileOption(*file)},
            [file] {
                std::optional<battleship::Ocean> ocean;
                playGames(
                    *file, [&](Size size, int boatLimit) { ocean.emplace(size, boatLimit); },
                    [&](const battleship::Command& command) { battleship::run(*ocean, command, print); });
                return Exit::Done;
            }};
}

template <class Number>
void writeRows(std::ostream& out, const Grid<Number>& grid) {
    for (const Cell cell : grid.cells()) {
        out << grid[cell] << (cell.x + 1 < grid.size().width ? ' ' : '\n');
    }
}

Command heatMapCommand() {
    const auto file = std::make_shared<std::string>();
    return {
        "heatmap",
        "Print where the boats can be at the end of a Battleship script",
        "Prints `layouts N`, the number of layouts that fit the shots' results, then for each cell how many\n"
        "of them have a boat there. Where counting would be slow, it prints `estimate` and probabilities.",
        {fileOption(*file)},
        [file] {
            const battleship::Knowledge knowledge = battleship::knowledgeOf(lastGameIn(*file));
            const battleship::HeatMap map = battleship::heatMap(knowledge).value();
            std::ostringstream out;
            if (map.counts) {
                out << "layouts " << map.counts->layouts << '\n';
                writeRows(out, map.counts->withBoat);
            } else {
                out << "estimate\n" << std::fixed << std::setprecision(6);
                writeRows(out, battleship::chancesToShow(map, knowledge));
            }
            print(out.str());
            return Exit::Done;
        }};
}

struct SimulateArguments {
    std::optional<int> width;
    std::optional<int> height;
    std::optional<std::string> fleet;
    std::optional<std::string> strategies;
    std::optional<int> games;
    std::optional<int> seed;
    bool histogram = false;
};

/// Reads each of the items between commas, empty ones too.
template <class Item>
std::vector<Item> readList(std::string_view text, Item (*readItem)(std::string_view)) {
    std::vector<Item> items;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        items.push_back(readItem(text.substr(start, end - start)));
        start = end + 1;
    }
    return items;
}

int readLength(std::string_view text) {
    int length = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, length).ptr != end || length < 1 ||
        length > battleship::maxBoatLength) {
        throw Failure(
            Phrase("chalkgrid-cli: --fleet: '%1' is not a length from 1 to %2. Write it like 5,4,3."_tr, text,
                   battleship::maxBoatLength)
                .text());
    }
    return length;
}

battleship::Strategy readStrategy(std::string_view name) {
    for (const battleship::Strategy strategy : battleship::allStrategies) {
        if (nameOf(strategy) == name) {
            return strategy;
        }
    }
    throw Failure(
        Phrase("chalkgrid-cli: --strategies: '%1' is not random, hunt, parity, likeliest or lookahead."_tr,
               name)
            .text());
}

battleship::RaceSetup setupOf(const SimulateArguments& arguments) {
    battleship::RaceSetup setup;
    setup.size = {arguments.width.value_or(setup.size.width), arguments.height.value_or(setup.size.height)};
    setup.games = arguments.games.value_or(setup.games);
    setup.threads = static_cast<int>(std::thread::hardware_concurrency());
    if (arguments.seed) {
        setup.seed = *arguments.seed;
    }
    if (arguments.fleet) {
        setup.lengths = readList(*arguments.fleet, readLength);
    }
    if (arguments.strategies) {
        setup.strategies = readList(*arguments.strategies, readStrategy);
    }
    if (setup.lengths.size() > battleship::maxBoats) {
        throw Failure(
            Phrase("chalkgrid-cli: --fleet: give at most %1 boats."_tr, battleship::maxBoats).text());
    }
    return setup;
}

std::string scoreTable(const battleship::Race& race) {
    std::ostringstream out;
    const auto row = [&](std::string_view name, const auto&... values) {
        out << std::left << std::setw(9) << name << std::right;
        ((out << ' ' << std::setw(8) << values), ...) << '\n';
    };
    out << std::fixed << std::setprecision(2);
    row("strategy", "games", "mean", "error", "fewest", "most");
    for (const battleship::Score& score : race.scores) {
        row(nameOf(score.strategy), score.games(), score.mean(), score.standardError(),
            score.histogram.begin()->first, score.histogram.rbegin()->first);
    }
    return out.str();
}

std::string histogramCsv(const battleship::Race& race) {
    std::ostringstream out;
    out << "strategy,shots,games\n";
    for (const battleship::Score& score : race.scores) {
        for (const auto& [shots, games] : score.histogram) {
            out << nameOf(score.strategy) << ',' << shots << ',' << games << '\n';
        }
    }
    return out.str();
}

Exit simulate(const SimulateArguments& arguments) {
    const battleship::RaceSetup setup = setupOf(arguments);
    const battleship::Race race = battleship::runRace(setup);
    if (race.status == battleship::Race::Status::NoRoomForFleet) {
        throw Failure(
            Phrase("chalkgrid-cli: no room was found for the fleet in an ocean %1 wide and %2 high. "
                   "Give a larger ocean, or fewer or shorter boats."_tr,
                   setup.size.width, setup.size.height)
                .text());
    }
    if (!race.uniformFleets) {
        printError(
            "chalkgrid-cli: note: the ocean is crowded, so its layouts were only roughly equally likely.");
    }
    print(arguments.histogram ? histogramCsv(race) : scoreTable(race));
    return Exit::Done;
}

Command simulateCommand() {
    const auto arguments = std::make_shared<SimulateArguments>();
    constexpr std::pair sides{1, battleship::maxSide};
    constexpr int most = std::numeric_limits<int>::max();
    return {
        "simulate",
        "Race Battleship strategies over random fleets",
        "Prints, for each strategy, the mean number of shots that sank the fleet, its standard error, and "
        "the\n"
        "fewest and the most. All strategies meet the same fleets, and a seed repeats the race.",
        {{"--width", "The ocean's width (10)", &arguments->width, "W", false, sides},
         {"--height", "The ocean's height (10)", &arguments->height, "H", false, sides},
         {"--fleet", "The boats' lengths (5,4,3,3,2)", &arguments->fleet, "LENGTHS"},
         {"--strategies", "Which take part (random,hunt,parity,likeliest); there is also lookahead",
          &arguments->strategies, "NAMES"},
         {"--games", "Games for each strategy (1000)", &arguments->games, "N", false, std::pair{1, most}},
         {"--seed", "Chooses the fleets and the random shots (1)", &arguments->seed, "N", false,
          std::pair{0, most}},
         {"--histogram", "Print instead, as CSV, how many games needed each number of shots",
          &arguments->histogram}},
        [arguments] { return simulate(*arguments); }};
}

} // namespace

std::vector<Command> battleshipCommands() {
    return {battleshipCommand(), heatMapCommand(), simulateCommand()};
}

} // namespace chalkgrid::cli
