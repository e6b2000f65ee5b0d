#include "engine/snake/analysis/route.h"
#include "engine/snake/poses.h"

#include <memory>

namespace chalkgrid::snake {

SearchSpace searchSpaceOf(const Board& board) {
    using Place = SearchSpace::Place;
    const Cells apples = board.ground.find(apple);
    return {
        board.ground.size(), board.body, apples.empty() ? std::nullopt : std::optional(apples.front()),
        [board, poses = std::make_shared<Poses>(board)](Place from, Direction move) {
            const Place next{board.beside(from.head, move), poses->after(from.pose)[static_cast<int>(move)]};
            const bool isSafe = next.pose != Poses::forbidden && board.ground.contains(next.head) &&
                                board.ground[next.head] != wall;
            return isSafe ? std::optional(next) : std::nullopt;
        },
        board.variant.wraps};
}

} // namespace chalkgrid::snake
