#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/snake/analysis/route.h"
#include "engine/snake/notation.h"

#include <memory>

namespace chalkgrid::cli {
namespace {

/// Prints nothing unless every board has an answer. `parted` puts a blank line between answers in rows.
void printAnswers(const std::string& file, bool parted,
                  const std::function<std::string(const snake::Entry&)>& answerTo) {
    // In pages, since one string would hold two copies of itself each time that it grew.
    constexpr std::size_t pageSize = 1 << 16;
    std::vector<std::string> pages;
    const auto addAnswer = [&](const snake::Entry& entry) {
        const std::string answer =
            (parted && entry.form == snake::Form::Rows && !pages.empty() ? "\n" : "") + answerTo(entry);
        if (pages.empty() || pages.back().size() + answer.size() > pageSize) {
            pages.emplace_back().reserve(pageSize);
        }
        pages.back() += answer;
    };
    const Input input(file);
    input.read([&](const NoteSink& onNote) {
        pages.clear();
        snake::readBoards(input.text(), addAnswer, onNote);
    });
    std::ranges::for_each(pages, print);
}

std::string answerFor(const snake::Entry& entry, snake::Variant variant,
                      const std::vector<std::optional<Direction>>& moves) {
    snake::Board board = snake::requireValid(entry, variant);
    const TextPosition head = entry.positions[board.head()];
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i] && !snake::canSteer(board, *moves[i])) {
            throw InputError(head, snake::describeTurnBack(i + 1, *moves[i]));
        }
        if (snake::advance(board, moves[i]).lost()) {
            return snake::writeLoss(entry.form);
        }
    }
    return snake::write(snake::draw(board), entry.form);
}

Command snakeCommand() {
    struct Arguments {
        std::string file;
        MoveOptions movement;
        RulesOption rules;
    };
    const auto arguments = std::make_shared<Arguments>();
    return {"snake",
            "Print each Snake board after its next move, or YOU LOST",
            "A board is rows of '.' and digits, with 0 the head; a blank line parts boards.\n"
            "A list such as {\"10.\", \"2..\"} is answered with a list.",
            {fileOption(arguments->file), arguments->movement.stepsOption(),
             arguments->movement.movesOption(), arguments->rules.option()},
            [arguments] {
                const auto moves = arguments->movement.moves();
                const snake::Variant variant = arguments->rules.variant();
                printAnswers(arguments->file, true, [&](const snake::Entry& entry) {
                    return answerFor(entry, variant,
                                     arguments->movement.steps > snake::maxSide
                                         ? arguments->movement.moves(entry.drawing.size())
                                         : moves);
                });
                return Exit::Done;
            }};
}

std::string routeFor(const snake::Entry& entry, snake::Variant variant) {
    using Finding = snake::Route::Finding;
    const snake::Route route = snake::findRoute(snake::requireValid(entry, variant));
    if (route.finding == Finding::NoApple) {
        throw InputError(entry.positions[{0, 0}], {"This board has no apple. Put @ on an empty cell."_tr});
    }
    return route.finding == Finding::Found
               ? std::to_string(route.moves.size()) + ' ' + snake::writeMoves(route.moves) + '\n'
               : "no route\n";
}

Command routeCommand() {
    const auto file = std::make_shared<std::string>();
    const auto rules = std::make_shared<RulesOption>();
    return {"route",
            "Print a shortest route to the apple for each Snake board",
            "'@' is the apple and '#' a wall. The body moves out of the way as the snake goes.\n"
            "An answer is the number of moves and the moves, such as '4 URRD', or 'no route'.",
            {fileOption(*file), rules->option()},
            [file, rules] {
                const snake::Variant variant = rules->variant();
                printAnswers(*file, false,
                             [&](const snake::Entry& entry) { return routeFor(entry, variant); });
                return Exit::Done;
            }};
}

} // namespace

std::vector<Command> snakeCommands() {
    return {snakeCommand(), routeCommand()};
}

} // namespace chalkgrid::cli
