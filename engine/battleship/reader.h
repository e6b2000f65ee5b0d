#pragma once

#include "engine/battleship/game.h"
#include "engine/core/input_error.h"

namespace chalkgrid::battleship {

struct Reading {
    std::vector<Game> games; ///< At least one.
    Notes notes;
    std::optional<TextPosition> firstComment;
};

/// Reads a script, a printed board or a whole transcript. Throws InputError.
[[nodiscard]] Reading readGames(std::string_view bytes);

} // namespace chalkgrid::battleship
