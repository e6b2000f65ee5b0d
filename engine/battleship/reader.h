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

/// Takes the games piece by piece, as they are read.
struct GameSink {
    std::function<void(Size size, int boatLimit)> onGame;
    std::function<void(Command)> onCommand; ///< Of the latest game.
    NoteSink onNote;
};

/// The same without keeping the games. Gives the first comment's place. Throws InputError, perhaps after some
/// pieces.
std::optional<TextPosition> readGames(std::string_view bytes, const GameSink& sink);

} // namespace chalkgrid::battleship
