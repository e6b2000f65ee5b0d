#pragma once

#include "engine/tictactoe/board.h"

#include <functional>
#include <string_view>

namespace chalkgrid::tictactoe {

/// The fast lane of readBoards, for the exercise's own form: perhaps a right count, then 3×3 boards as rows
/// of X, O and _, with one kind of line end and blank lines only between boards. Any other text, and any
/// mistake, gives false before a board is handed over.
[[nodiscard]] bool readExerciseForm(std::string_view bytes, const std::function<void(const Board&)>& onBoard);

} // namespace chalkgrid::tictactoe
