#include "ui/lesson/detect_game.h"

namespace chalkgrid::ui {

std::vector<Candidate> detectGame(std::string_view bytes, Games games, const Game& preferred,
                                  const std::function<const Scene*(const Game&)>& like) {
    std::ranges::stable_partition(games, [&](const Game* game) { return game == &preferred; });
    std::vector<Candidate> candidates;
    std::optional<InputError> furthest;
    const auto reach = [](const InputError& error) {
        return std::pair(error.position().line, error.position().column);
    };
    for (const Game* game : games) {
        try {
            candidates.push_back({game, game->read(bytes, like(*game))});
        } catch (const InputError& error) {
            // A reader that gets further before it stumbles is likelier to be the right one.
            if (!furthest || reach(error) > reach(*furthest)) {
                furthest = error;
            }
        }
    }
    if (candidates.empty()) {
        throw InputError(*furthest);
    }
    const auto doubtful = [](const Candidate& candidate) { return !candidate.reading.convincing; };
    if (!std::ranges::all_of(candidates, doubtful)) {
        std::erase_if(candidates, doubtful);
    }
    return candidates;
}

} // namespace chalkgrid::ui
