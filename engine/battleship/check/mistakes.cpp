// Known ways to get the game wrong, each as a variant of the rules. Once a program has gone wrong its ocean
// is anyone's guess, so a game is evidence only up to its first wrong line.
#include "engine/battleship/check/problem.h"
#include "engine/battleship/writer.h"

namespace chalkgrid::battleship {
namespace {

using check::Evidence;
using check::Mistake;

const Mistake edgeOffByOne{"edge-off-by-one", "The far edge is off by one, as with > for >="_tr,
                           "Which is the last column of an ocean 8 wide, and the last row? Try your test "
                           "on that one and on the next."_tr};
const Mistake negativesUnchecked{
    "negatives-unchecked", "Negative coordinates are not checked"_tr,
    "The ocean has four edges. What keeps a shot or a boat off the top and the left?"_tr};
const Mistake overhangWraps{
    "overhang-wraps", "An overhanging boat wraps round"_tr,
    "A boat that starts in the ocean may not end in it. Where does its last cell lie?"_tr};
const Mistake idsCounted{
    "ids-counted", "Boat IDs are replaced by a counter"_tr,
    "Boats need not come in the order of their IDs. Which number belongs in the cells?"_tr};
const Mistake missAgain{"miss-counted-again", "A repeated miss is counted again"_tr,
                        "A cell can have been shot before in two ways. What does it hold after a miss?"_tr};
const Mistake hitAgain{"hit-counted-again", "A repeated hit is counted again"_tr,
                       "A part of a boat can be hit only once. What does its cell hold afterwards?"_tr};
const Mistake sinkingNoHit{"sinking-not-a-hit", "The sinking shot is not counted as a hit"_tr,
                           "How many hits should the statistics show once one boat has gone down?"_tr};
const Mistake swapped{
    "rows-and-columns", "Rows and columns are swapped"_tr,
    "Which of x and y counts rows, and which size limits it? A square ocean hides a mix-up."_tr};

/// What a variant of the rules makes of one command.
struct Prediction {
    enum class Kind : std::uint8_t {
        AsTheRules, ///< It has nothing to say.
        Right,      ///< The program gets this right, or it has some wider fault.
        Wrong,      ///< It goes wrong, and prints `text` if that is not empty.
        Undefined,  ///< It reaches outside the ocean's memory, and anything may come of that.
    };

    Kind kind = Kind::AsTheRules;
    std::string text;
};

using Kind = Prediction::Kind;

struct Variant {
    const Mistake* mistake;
    /// Is given the ocean as the rules have it before the command.
    std::function<Prediction(const Ocean&, const Command&)> predict;
    /// A further test of the output from the first wrong command on.
    std::function<bool(const Command&, std::string_view)> confirm;
    Evidence ofCrash = Evidence::For;
};

/// What a shot prints, with another result or other counts than the rules give.
Prediction shotPrinting(Ocean ocean, Cell target, ShotResult result) {
    return {Kind::Wrong, "Shot: " + std::to_string(target.x) + ", " + std::to_string(target.y) + ' ' +
                             std::string(nameOf(result)) + '\n' + run(ocean, {PrintStats{}})};
}

Variant aboutShots(const Mistake& mistake, std::function<Prediction(const Ocean&, Cell)> predict) {
    return {&mistake, [predict = std::move(predict)](const Ocean& ocean, const Command& command) {
                return command.shot() != nullptr ? predict(ocean, command.shot()->target) : Prediction();
            }};
}

Variant aboutBoats(const Mistake& mistake, std::function<Prediction(const Ocean&, const Boat&)> predict) {
    return {&mistake, [predict = std::move(predict)](const Ocean& ocean, const Command& command) {
                return command.boat() != nullptr ? predict(ocean, *command.boat()) : Prediction();
            }};
}

/// Whether the output of a shot gives this result, which is its fourth word.
bool reports(std::string_view output, ShotResult result) {
    std::string_view word;
    for (int i = 0; i < 4; ++i) {
        word = check::takeWord(output);
    }
    return check::sameWords(word, nameOf(result), check::Letters::AnyCase);
}

/// A shot outside that is taken for one inside may have any result but ILLEGAL.
Variant letIn(Variant variant) {
    variant.confirm = [](const Command&, std::string_view output) {
        return std::ranges::any_of(
            std::array{ShotResult::Miss, ShotResult::Duplicate, ShotResult::Hit, ShotResult::Sunk},
            [&](ShotResult result) { return reports(output, result); });
    };
    return variant;
}

/// In one long array of rows, a cell past the side of the ocean is one of the next row or the last.
bool isInMemory(Size size, Cell cell) {
    return size.indexOf(cell) >= 0 && size.indexOf(cell) < size.area();
}

/// A boat that passes the test of the edges is accepted if the memory under it happens to be free.
Prediction unchecked(const Ocean& ocean, const Boat& boat) {
    const Size size = ocean.cells.size();
    const bool free = std::ranges::all_of(boat.cells(), [&](Cell cell) {
        return isInMemory(size, cell) && ocean.cells.values()[size.indexOf(cell)] == water;
    });
    return {free && size.width >= boat.length ? Kind::Wrong : Kind::Undefined};
}

void addShotEdges(std::vector<Variant>& variants) {
    for (int Cell::*axis : {&Cell::x, &Cell::y}) {
        variants.push_back(
            letIn(aboutShots(edgeOffByOne, [axis](const Ocean& ocean, Cell target) -> Prediction {
                const Size size = ocean.cells.size();
                const int past = target.*axis - Cell{size.width, size.height}.*axis;
                if (past < 0 || target.x < 0 || target.y < 0) {
                    return {};
                }
                const bool nearLastCorner = target.x >= size.width && target.y >= size.height - 1;
                return {past > 0                                  ? Kind::Right
                        : nearLastCorner || target.x > size.width ? Kind::Undefined
                                                                  : Kind::Wrong};
            })));
        // The other way round: the last column or row is taken for outside.
        variants.push_back(aboutShots(edgeOffByOne, [axis](const Ocean& ocean, Cell target) {
            const Size size = ocean.cells.size();
            const bool last =
                size.contains(target) && target.*axis == Cell{size.width, size.height}.*axis - 1;
            return last ? shotPrinting(ocean, target, ShotResult::Illegal) : Prediction();
        }));
        variants.push_back(
            letIn(aboutShots(negativesUnchecked, [axis](const Ocean& ocean, Cell target) -> Prediction {
                const Size size = ocean.cells.size();
                if (target.*axis >= 0 || target.x >= size.width || target.y >= size.height) {
                    return {};
                }
                // The other coordinate may be checked, and an index far below 0 may be caught.
                const bool plain = axis == &Cell::x ? target.y >= 0 && isInMemory(size, target)
                                                    : target.x >= 0 && target.y >= -size.height;
                return {plain ? Kind::Wrong : Kind::Undefined};
            })));
    }
}

void addBoatEdges(std::vector<Variant>& variants) {
    for (int Cell::*axis : {&Cell::x, &Cell::y}) {
        const auto overhang = [axis](const Ocean& ocean, const Boat& boat) {
            const Size size = ocean.cells.size();
            return boat.last().*axis + 1 - Cell{size.width, size.height}.*axis;
        };
        variants.push_back(aboutBoats(edgeOffByOne, [=](const Ocean& ocean, const Boat& boat) -> Prediction {
            if (overhang(ocean, boat) <= 0 || boat.position.x < 0 || boat.position.y < 0) {
                return {};
            }
            return {overhang(ocean, boat) > 1 ? Kind::Right : Kind::Undefined};
        }));
        // The other way round: a boat that ends on the last cell is refused.
        variants.push_back(aboutBoats(edgeOffByOne, [=](const Ocean& ocean, const Boat& boat) -> Prediction {
            Ocean tried = ocean;
            if (boat.step().*axis == 0 || place(tried, boat) != Placement::Accepted) {
                return {};
            }
            return overhang(ocean, boat) == 0 ? Prediction{Kind::Wrong, std::string(placementLine(false))}
                                              : Prediction();
        }));
        variants.push_back(aboutBoats(negativesUnchecked, [=](const Ocean&, const Boat& boat) -> Prediction {
            return {boat.position.*axis < 0 ? Kind::Undefined : Kind::AsTheRules};
        }));
    }
    Variant wraps = aboutBoats(overhangWraps, [](const Ocean& ocean, const Boat& boat) -> Prediction {
        if (boat.position.x < 0 || boat.position.y < 0 || ocean.cells.contains(boat.last())) {
            return {};
        }
        return ocean.cells.contains(boat.position) ? unchecked(ocean, boat) : Prediction{Kind::Undefined};
    });
    // A board follows each such boat, and shows all of its parts if they have wrapped rather than been cut
    // off.
    wraps.confirm = [](const Command& command, std::string_view output) {
        const std::string_view board = output.substr(0, output.find_first_of("BSH", output.find('.')));
        return std::ranges::count(check::splitWords(board), std::to_string(command.boat()->id)) ==
               courseBoatLength;
    };
    wraps.ofCrash = Evidence::Allows;
    variants.push_back(std::move(wraps));
}

void addCounting(std::vector<Variant>& variants) {
    const auto valueAt = [](const Ocean& ocean, Cell cell) {
        return ocean.cells.contains(cell) ? ocean.cells[cell] : water;
    };
    for (const bool ofMiss : {true, false}) {
        // With or without being noticed as a duplicate too.
        for (const bool noticed : {false, true}) {
            variants.push_back(
                aboutShots(ofMiss ? missAgain : hitAgain, [=](const Ocean& before, Cell target) {
                    const int value = valueAt(before, target);
                    if (ofMiss ? value != miss : value <= damage) {
                        return Prediction();
                    }
                    Ocean ocean = before;
                    ++(ofMiss ? ocean.stats.misses : ocean.stats.hits);
                    ocean.stats.duplicates += noticed ? 1 : 0;
                    if (!ofMiss && !noticed &&
                        ocean.hitsOn(*ocean.findBoat(boatIdOf(value))) >= courseBoatLength - 1) {
                        return Prediction{Kind::Wrong}; // It may well sink the boat.
                    }
                    return shotPrinting(ocean, target,
                                        noticed  ? ShotResult::Duplicate
                                        : ofMiss ? ShotResult::Miss
                                                 : ShotResult::Hit);
                }));
            variants.back().ofCrash = Evidence::None;
            variants.back().confirm = [=](const Command&, std::string_view output) {
                return ofMiss || noticed || reports(output, ShotResult::Hit) ||
                       reports(output, ShotResult::Sunk);
            };
        }
    }
    variants.push_back(aboutShots(sinkingNoHit, [=](const Ocean& before, Cell target) {
        if (boatIdOf(valueAt(before, target)) == 0) {
            return Prediction();
        }
        Ocean ocean = before;
        const bool sinks = shoot(ocean, target) == ShotResult::Sunk;
        --ocean.stats.hits;
        return sinks ? shotPrinting(ocean, target, ShotResult::Sunk) : Prediction();
    }));
}

void addSwaps(std::vector<Variant>& variants) {
    // The limits are swapped.
    variants.push_back(aboutShots(swapped, [](const Ocean& ocean, Cell target) {
        const bool inside = ocean.cells.contains(target);
        if (inside == ocean.cells.contains({target.y, target.x})) {
            return Prediction();
        }
        return inside ? shotPrinting(ocean, target, ShotResult::Illegal) : Prediction{Kind::Undefined};
    }));
    // A shot lands on the cell with the other coordinates.
    variants.push_back(aboutShots(swapped, [](const Ocean& before, Cell target) {
        Ocean right = before;
        Ocean ocean = before;
        const ShotResult result = shoot(ocean, {target.y, target.x});
        if (result == shoot(right, target) && ocean == right) {
            return Prediction();
        }
        Prediction prediction = shotPrinting(ocean, target, result);
        prediction.text += run(ocean, {PrintBoard{}});
        return prediction;
    }));
    // A row is taken to be as long as the ocean is high, or the coordinates are swapped, in every cell's
    // index.
    for (const bool coordinates : {false, true}) {
        variants.push_back(
            {&swapped, [coordinates](const Ocean& ocean, const Command& command) {
                 const Size size = ocean.cells.size();
                 const auto indexOf = [&](Cell cell) {
                     return coordinates ? cell.x * size.height + cell.y : cell.y * size.height + cell.x;
                 };
                 Ocean after = ocean;
                 apply(after, command);
                 Ocean seen(size);
                 for (const Cell cell : after.cells.cells()) {
                     if (after.cells[cell] == water) {
                         continue;
                     }
                     if (indexOf(cell) >= size.area() || seen.cells[size.cellAt(indexOf(cell))] != water) {
                         return Prediction{Kind::Undefined};
                     }
                     seen.cells[size.cellAt(indexOf(cell))] = after.cells[cell];
                 }
                 if (command.boat() != nullptr || std::holds_alternative<PrintStats>(command.action) ||
                     seen.cells == after.cells) {
                     return Prediction();
                 }
                 Ocean played = ocean;
                 std::string text = run(played, command);
                 const std::string board = run(seen, {PrintBoard{}});
                 return Prediction{Kind::Wrong,
                                   text.replace(text.size() - board.size(), board.size(), board)};
             }});
    }
}

const std::vector<Variant>& allVariants() {
    static const std::vector<Variant> variants = [] {
        std::vector<Variant> all;
        addShotEdges(all);
        addBoatEdges(all);
        addCounting(all);
        addSwaps(all);
        return all;
    }();
    return variants;
}

Evidence weigh(const Variant& variant, const Game& game, const Difference& difference, bool cutShort) {
    Ocean ocean(game.size, game.boatLimit);
    bool shouldBeRight = false;
    for (std::size_t i = 0; i < game.commands.size(); apply(ocean, game.commands[i++])) {
        const Command& command = game.commands[i];
        const Prediction prediction = variant.predict(ocean, command);
        const bool mayFail = prediction.kind == Kind::Wrong || prediction.kind == Kind::Undefined;
        if (i < difference.command) {
            if (prediction.kind == Kind::Wrong) {
                return Evidence::Against;
            }
            continue;
        }
        shouldBeRight = shouldBeRight || (i == difference.command && prediction.kind == Kind::Right);
        if (!cutShort) {
            std::string_view rest = difference.rest;
            if (mayFail && check::takeStart(rest, prediction.text) &&
                (!variant.confirm || variant.confirm(command, difference.rest))) {
                return Evidence::For;
            }
            if (mayFail && prediction.text.empty()) {
                return Evidence::Allows;
            }
            break;
        }
        // Output is lost with a crash, so any later command may have caused it.
        if (mayFail && prediction.text.empty()) {
            return variant.ofCrash;
        }
    }
    return shouldBeRight ? Evidence::Against : Evidence::None;
}

/// Takes a shot as a program with just this mistake does.
ShotResult mistakenShot(const Mistake& mistake, Ocean& ocean, Cell target) {
    const Size size = ocean.cells.size();
    if ((&mistake == &edgeOffByOne && target.x == size.width - 1) ||
        (&mistake == &swapped && !ocean.cells.contains({target.y, target.x}))) {
        return ShotResult::Illegal;
    }
    // As in Python, where -1 is the last.
    if (&mistake == &negativesUnchecked && target.x == -1) {
        target.x += size.width;
    }
    const int value = ocean.cells.contains(target) ? ocean.cells[target] : water;
    if (&mistake == &missAgain && value == miss) {
        ++ocean.stats.misses;
        return ShotResult::Miss;
    }
    if (&mistake == &hitAgain && value > damage) {
        ++ocean.stats.hits;
        return ShotResult::Hit;
    }
    const ShotResult result = shoot(ocean, target);
    ocean.stats.hits -= &mistake == &sinkingNoHit && result == ShotResult::Sunk ? 1 : 0;
    return result;
}

std::string mistakenTranscript(const Mistake& mistake, const Game& game) {
    Ocean ocean(game.size, game.boatLimit);
    std::string text;
    for (const Command& command : game.commands) {
        if (const Shot* shot = command.shot()) {
            const ShotResult result = mistakenShot(mistake, ocean, shot->target);
            text += shotPrinting(ocean, shot->target, result).text + run(ocean, {PrintBoard{}});
        } else {
            text += run(ocean, command);
        }
    }
    return text;
}

/// A counter goes up with every boat that is accepted, or with every attempt.
Evidence weighCounter(const Game& game, Difference difference, bool countsAttempts) {
    Ocean ocean(game.size, game.boatLimit);
    Ocean counted(game.size);
    int attempts = 0;
    for (std::size_t i = 0; i < game.commands.size() && i <= difference.command; ++i) {
        Command renumbered = game.commands[i];
        if (auto* boat = std::get_if<Boat>(&renumbered.action)) {
            boat->id = countsAttempts ? ++attempts : static_cast<int>(counted.boats.size()) + 1;
            if (boat->id > maxBoats) {
                return Evidence::Allows;
            }
        }
        if (const std::string text = run(counted, renumbered); text != run(ocean, game.commands[i])) {
            return i < difference.command                    ? Evidence::Against
                   : check::takeStart(difference.rest, text) ? Evidence::For
                                                             : Evidence::None;
        }
    }
    return Evidence::None;
}

} // namespace

std::vector<check::KnownMistake> wrongPrograms() {
    // Only those that a shot can show, since a boat cannot be dropped where it would be rejected.
    std::vector<check::KnownMistake> programs;
    for (const Mistake* mistake :
         {&edgeOffByOne, &negativesUnchecked, &missAgain, &hitAgain, &sinkingNoHit, &swapped}) {
        programs.push_back({*mistake, [mistake](const std::string& input) {
                                return check::Answer{.text = mistakenTranscript(*mistake, gameOf({input}))};
                            }});
    }
    return programs;
}

std::vector<check::Clue> weighMistakes(const check::Case& asked, const check::Answer& answer) {
    const Game game = gameOf(asked);
    const Difference difference = firstDifference(game, answer.text);
    std::string_view expected = asked.expected;
    const bool cutShort = answer.ending == check::Ending::Crash &&
                          check::takeStart(expected, answer.text.substr(0, answer.text.rfind('\n') + 1));
    check::Clues clues;
    for (const Variant& variant : allVariants()) {
        clues.add(*variant.mistake, weigh(variant, game, difference, cutShort));
    }
    for (const bool countsAttempts : {false, true}) {
        clues.add(idsCounted, weighCounter(game, difference, countsAttempts));
    }
    return clues.take();
}

} // namespace chalkgrid::battleship
