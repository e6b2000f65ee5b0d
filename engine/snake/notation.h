#pragma once

#include "engine/core/input_error.h"
#include "engine/snake/board.h"

#include <functional>

namespace chalkgrid::snake {

inline constexpr std::string_view lostAnswer = "YOU LOST";

enum class Form : std::uint8_t { Rows, List };

/// A board as it was read, valid or not.
struct Entry {
    Drawing drawing;
    Grid<TextPosition> positions;
    Form form = Form::Rows;
};

/// Hands over each board of a text in any form. Throws InputError, also if there is no board.
Notes readBoards(std::string_view bytes, const std::function<void(const Entry&)>& onBoard);
void readBoards(std::string_view bytes, const std::function<void(const Entry&)>& onBoard,
                const NoteSink& onNote);

/// Throws InputError at the first fault.
[[nodiscard]] Board requireValid(const Entry& entry, Variant variant = {});

inline constexpr std::array<std::pair<std::string_view, bool Variant::*>, 2> variantNames{
    {{"wrap", &Variant::wraps}, {"solid-tail", &Variant::solidTail}}};

/// Names with commas between. Throws InputError at any other.
[[nodiscard]] Variant readVariant(std::string_view names);

/// The cause and its mend.
[[nodiscard]] Phrase describe(const Fault& fault);
/// Moves are numbered from 1.
[[nodiscard]] Phrase describeTurnBack(std::size_t number, Direction move);

[[nodiscard]] std::vector<std::string> rowsOf(const Drawing& drawing);

/// With a final line end.
[[nodiscard]] std::string write(const Drawing& drawing, Form form = Form::Rows);
[[nodiscard]] std::string writeLoss(Form form = Form::Rows);

/// Letters U, D, L and R in either case. Throws InputError at any other.
[[nodiscard]] std::vector<Direction> readMoves(std::string_view letters);
[[nodiscard]] std::string writeMoves(const std::vector<Direction>& moves);

} // namespace chalkgrid::snake
