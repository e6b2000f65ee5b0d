#pragma once

#include "engine/core/search_trace.h"
#include "engine/snake/rules.h"

#include <functional>

namespace chalkgrid::snake {

/// What each of the three moves would do: left, straight on and right, in that order.
[[nodiscard]] std::array<Outcome, 3> nextMoves(const Board& board);

/// Told every so often how many states a search has met.
using SearchProgress = std::function<void(int states)>;

struct Route {
    enum class Finding : std::uint8_t {
        Found,
        NoApple,
        WalledOff, ///< Walls alone part the head from the apple.
        Trapped,   ///< There is a way between the walls, but the snake cannot turn into it.
        Stopped,
    };

    Finding finding = Finding::Found;
    std::vector<Direction> moves;
    int states = 0; ///< How many the search met.
};

/// A shortest list of moves that brings the head to the apple, with the body moving out of the way.
[[nodiscard]] Route findRoute(const Board& board, const StopToken& stop = {},
                              const SearchProgress& progress = {});

/// For a search that is shown step by step. A state is the whole snake.
[[nodiscard]] SearchSpace searchSpaceOf(const Board& board);

} // namespace chalkgrid::snake
