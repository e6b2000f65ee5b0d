#pragma once

#include "ui/board/game.h"

#include <functional>

namespace chalkgrid::ui {

struct Candidate {
    const Game* game = nullptr;
    Reading reading;
};

/// The games that the text most plausibly belongs to, `preferred` first. If none can read it, throws the
/// InputError of the one whose notation it most resembles. `like` gives each game's board on show.
[[nodiscard]] std::vector<Candidate> detectGame(std::string_view bytes, Games games, const Game& preferred,
                                                const std::function<const Scene*(const Game&)>& like);

} // namespace chalkgrid::ui
