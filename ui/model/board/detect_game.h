#pragma once

#include "ui/base/progress.h"
#include "ui/model/board/game.h"

#include <map>

namespace chalkgrid::ui {

struct Candidate {
    const Game* game = nullptr;
    Reading reading;
};

/// The games that the text most plausibly belongs to, `preferred` first. If none can read it, throws the
/// InputError of the one whose notation it most resembles. `like` has each game's board on show.
[[nodiscard]] std::vector<Candidate> detectGame(std::string_view bytes, Games games, const Game& preferred,
                                                const std::map<const Game*, ScenePtr>& like,
                                                const Progress& progress);

} // namespace chalkgrid::ui
