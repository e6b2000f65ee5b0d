#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

// Boards whose pieces fall, or are played in turn. When a game has ended is for its solution to say.
namespace chalkgrid::grid {

/// With each piece as far down its column as it goes, if the form's pieces fall.
[[nodiscard]] Grid<int> settled(const Form& form, Grid<int> pieces);

/// The piece whose turn it is: the first that is behind in its count.
[[nodiscard]] int nextToPlay(const Form& form, const Grid<int>& pieces);
/// The cells on which a piece can be played.
[[nodiscard]] Cells openCells(const Form& form, const Grid<int>& pieces);
/// The cells on which the last piece may have been played.
[[nodiscard]] Cells lastMoves(const Form& form, const Grid<int>& pieces);

/// A piece in the air, or pieces that no order of turns gives.
[[nodiscard]] std::optional<Phrase> faultOfPlay(const Form& form, const Grid<int>& pieces);

/// Moves that fill the board. Each player goes for long lines, avoids them or does not care.
[[nodiscard]] Cells randomGame(const Form& form, Size size, Random& random);
[[nodiscard]] Grid<int> afterMoves(const Form& form, Size size, const Cells& moves, int count);

} // namespace chalkgrid::grid
