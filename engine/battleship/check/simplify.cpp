// Simpler games to try in place of one that a program failed.
#include "engine/battleship/check/problem.h"

#include <map>
#include <memory>

namespace chalkgrid::battleship {
namespace {

Cell* placeOf(Command& command) {
    if (auto* boat = std::get_if<Boat>(&command.action)) {
        return &boat->position;
    }
    auto* shot = std::get_if<Shot>(&command.action);
    return shot != nullptr ? &shot->target : nullptr;
}

/// Takes `count` columns or rows out of the ocean from `first` on. What lies beyond them moves up.
void cut(Game& game, int Cell::*axis, int first, int count) {
    (axis == &Cell::x ? game.size.width : game.size.height) -= count;
    for (Command& command : game.commands) {
        if (Cell* cell = placeOf(command); cell != nullptr && cell->*axis >= first) {
            cell->*axis = std::max(cell->*axis - count, std::max(first - 1, 0));
        }
    }
}

/// IDs from 1 in their old order, and no more boats than that.
void renumber(Game& game) {
    std::map<int, int> ids;
    for (const Command& command : game.commands) {
        if (const Boat* boat = command.boat()) {
            ids[boat->id] = 0;
        }
    }
    game.boatLimit = 0;
    for (auto& [old, id] : ids) {
        id = ++game.boatLimit;
    }
    game.boatLimit = std::max(game.boatLimit, 1);
    for (Command& command : game.commands) {
        if (auto* boat = std::get_if<Boat>(&command.action)) {
            boat->id = ids[boat->id];
        }
    }
}

/// Every change leaves fewer lines, a smaller ocean or numbers nearer to 0, so shrinking comes to an end.
class Simplifier {
public:
    explicit Simplifier(const check::Case& failed)
        : game_(std::make_shared<const Game>(gameOf(failed))), group_(static_cast<Group>(failed.group)) {}

    std::vector<check::Candidate> candidates(std::string_view output) {
        aroundDifference(firstDifference(*game_, output).command);
        fewerLines();
        smallerOcean();
        smallerNumbers();
        return std::move(candidates_);
    }

private:
    void offer(std::function<void(Game&)> change) {
        candidates_.emplace_back([game = game_, group = group_, change = std::move(change)] {
            Game simpler = *game;
            change(simpler);
            simpler = definedPartOf(simpler);
            const bool usable = simpler != *game && simpler.size.width > 0 && simpler.size.height > 0;
            return usable ? std::optional(caseOf(simpler, group)) : std::nullopt;
        });
    }

    /// Keeps the command that went wrong, and those before it that `matter`.
    void offerUpTo(std::size_t last, const std::function<bool(const Command&)>& matter) {
        offer([=](Game& game) {
            const Command wrong = game.commands[last];
            game.commands.resize(last);
            std::erase_if(game.commands, std::not_fn(matter));
            game.commands.push_back(wrong);
        });
    }

    void aroundDifference(std::size_t wrong) {
        if (game_->commands.empty()) {
            return;
        }
        wrong = std::min(wrong, game_->commands.size() - 1);
        const auto ocean = std::make_shared<const Ocean>(finalOcean(*game_));
        const auto boatAt = [ocean](Cell cell) {
            return ocean->cells.contains(cell) ? boatIdOf(ocean->cells[cell]) : 0;
        };
        const Shot* shot = game_->commands[wrong].shot();
        const Cell target = shot != nullptr ? shot->target : Cell{-1, -1};
        const auto isAccepted = [ocean](const Boat* boat) {
            return boat != nullptr && std::ranges::count(ocean->boats, *boat) > 0;
        };

        offerUpTo(wrong, [](const Command&) { return false; });
        offerUpTo(wrong, [=](const Command& command) {
            const int id = boatAt(target);
            const Shot* earlier = command.shot();
            return earlier != nullptr
                       ? earlier->target == target || (id != 0 && boatAt(earlier->target) == id)
                       : isAccepted(command.boat()) && command.boat()->id == id;
        });
        offerUpTo(wrong, [=](const Command& command) { return isAccepted(command.boat()); });
        offerUpTo(wrong, [](const Command&) { return true; });
    }

    void fewerLines() {
        const std::size_t count = game_->commands.size();
        for (std::size_t length = (count + 1) / 2; length > 0; length /= 2) {
            for (std::size_t from = 0; from < count; from += length) {
                offer([=](Game& game) {
                    game.commands.erase(game.commands.begin() + from,
                                        game.commands.begin() + std::min(from + length, count));
                });
            }
        }
    }

    void smallerOcean() {
        const Size size = game_->size;
        for (const auto& [axis, side] : {std::pair(&Cell::x, size.width), std::pair(&Cell::y, size.height)}) {
            for (int count = side - 1; count > 0; count = count > 2 ? (count + 1) / 2 : count - 1) {
                offer(
                    [axis = axis, side = side, count](Game& game) { cut(game, axis, side - count, count); });
                offer([axis = axis, count](Game& game) { cut(game, axis, 0, count); });
            }
            // The edge comes closer and everything else stays, or a line goes from the middle.
            offer([axis = axis](Game& game) { --(axis == &Cell::x ? game.size.width : game.size.height); });
            for (int line = 1; line < side - 1 && side <= 12; ++line) {
                offer([axis = axis, line](Game& game) { cut(game, axis, line, 1); });
            }
        }
        offer([size](Game& game) {
            cut(game, &Cell::x, size.width - 1, 1);
            cut(game, &Cell::y, size.height - 1, 1);
        });
    }

    void smallerNumbers() {
        offer(renumber);
        offer([](Game& game) {
            game.boatLimit = 1;
            for (const Command& command : game.commands) {
                game.boatLimit = std::max(game.boatLimit, command.boat() != nullptr ? command.boat()->id : 1);
            }
        });
        // In a longer game, the lines depend on each other too much for one number to change alone.
        for (std::size_t i = 0; i < game_->commands.size() && game_->commands.size() <= 3; ++i) {
            for (int Cell::*axis : {&Cell::x, &Cell::y}) {
                for (const bool toZero : {true, false}) {
                    offer([=](Game& game) {
                        if (Cell* cell = placeOf(game.commands[i])) {
                            cell->*axis = toZero ? 0 : cell->*axis / 2;
                        }
                    });
                }
            }
        }
    }

    std::shared_ptr<const Game> game_;
    Group group_;
    std::vector<check::Candidate> candidates_;
};

} // namespace

std::vector<check::Candidate> simplify(const check::Case& failed, const check::Answer& answer) {
    return Simplifier(failed).candidates(answer.text);
}

} // namespace chalkgrid::battleship
