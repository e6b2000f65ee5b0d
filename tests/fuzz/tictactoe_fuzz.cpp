#include "engine/tictactoe/exercise_form.h"
#include "engine/tictactoe/notation.h"
#include "tests/fuzz/fuzz.h"

namespace chalkgrid::tictactoe {
namespace {

std::optional<std::vector<Board>> boardsIn(std::string_view text, std::optional<Size> size) {
    std::vector<Board> boards;
    const bool accepted = accepts(
        text, [&] { return readBoards(text, size, [&](const Board& board) { boards.push_back(board); }); });
    return accepted ? std::optional(boards) : std::nullopt;
}

void check(std::string_view text) {
    const int sides = maxSide - minSide + 1;
    const int pick = static_cast<int>(text.size());
    const Size anySize{minSide + pick % sides, minSide + pick / sides % sides};
    for (const std::optional<Size> size : {std::optional<Size>(), std::optional(anySize)}) {
        for (const Board& board : boardsIn(text, size).value_or(std::vector<Board>())) {
            require(isAllowed(board.size()) && board.size() == size.value_or(board.size()),
                    "the size is right");
            require(boardsIn(write(board), size) == std::vector{board},
                    "a written board reads back the same");
        }
    }
    std::vector<Board> fast;
    if (readExerciseForm(text, [&](const Board& board) { fast.push_back(board); })) {
        require(boardsIn(std::string(text) + ' ', std::nullopt) == fast,
                "the fast lane agrees with the general path");
    }
}

} // namespace
} // namespace chalkgrid::tictactoe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chalkgrid::tictactoe::check(chalkgrid::textOf(data, size));
    return 0;
}
