// The engine's whole public interface. Every other header is internal and may change in any release.
#pragma once

#include <string>
#include <string_view>
#include <vector>

// Each function throws std::invalid_argument on bad input; what() is "LINE:COLUMN: cause".
namespace chalkgrid {

/// The rows of a Snake board after one move, or the single row "YOU LOST".
[[nodiscard]] std::vector<std::string> snakeMove(const std::vector<std::string>& rows);

/// "Invalid", "X win", "O win", "Draw", "Next win" or "Next cannot win" for rows of X, O and _.
[[nodiscard]] std::string ticTacToeVerdict(const std::vector<std::string>& rows, int lineLength = 3);

/// What a Battleship script prints.
[[nodiscard]] std::string battleshipTranscript(std::string_view script);

} // namespace chalkgrid
