#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/snake/notation.h"
#include "engine/snake/rules.h"

#include <memory>

namespace chalkgrid::cli {
namespace {

std::string answerFor(const snake::Entry& entry, const std::vector<std::optional<Direction>>& moves) {
    snake::Board board = snake::requireValid(entry);
    const TextPosition head = entry.positions[board.head()];
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i] && !snake::canSteer(board, *moves[i])) {
            throw InputError(
                head, {"Move %1 (%2) would take this head back into its neck. Go straight, left or right.",
                       i + 1, snake::writeMoves({*moves[i]})});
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
    };
    const auto arguments = std::make_shared<Arguments>();
    return {
        "snake",
        "Print each Snake board after its next move, or YOU LOST",
        "A board is rows of '.' and digits, with 0 the head; a blank line parts boards.\n"
        "A list such as {\"10.\", \"2..\"} is answered with a list.",
        {fileOption(arguments->file), arguments->movement.stepsOption(), arguments->movement.movesOption()},
        [arguments] {
            const auto moves = arguments->movement.moves();
            std::string answers;
            readInput(arguments->file, [&](std::string_view text) {
                return snake::readBoards(text, [&](const snake::Entry& entry) {
                    answers += entry.form == snake::Form::Rows && !answers.empty() ? "\n" : "";
                    answers += answerFor(entry, moves);
                });
            });
            print(answers);
            return Exit::Done;
        }};
}

} // namespace

std::vector<Command> snakeCommands() {
    return {snakeCommand()};
}

} // namespace chalkgrid::cli
