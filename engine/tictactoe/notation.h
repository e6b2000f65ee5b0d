#pragma once

#include "engine/core/input_error.h"
#include "engine/tictactoe/rules.h"

#include <functional>

namespace chalkgrid::tictactoe {

/// Hands over each board of a text in any form. Without a size, it is told from the text.
/// Throws InputError, perhaps after some boards.
Notes readBoards(std::string_view bytes, std::optional<Size> size,
                 const std::function<void(const Board&)>& onBoard);
void readBoards(std::string_view bytes, std::optional<Size> size,
                const std::function<void(const Board&)>& onBoard, const NoteSink& onNote);

/// Rows of X, O and _, each with a line end.
[[nodiscard]] std::string write(const Board& board);

constexpr char letterOf(Mark mark) {
    return "_XO"[static_cast<int>(mark)];
}

/// The exercise's own words.
constexpr std::string_view nameOf(Verdict verdict) {
    constexpr std::array<std::string_view, 6> names{"Invalid", "X win",    "O win",
                                                    "Draw",    "Next win", "Next cannot win"};
    return names[static_cast<int>(verdict)];
}

} // namespace chalkgrid::tictactoe
