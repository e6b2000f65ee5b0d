#pragma once

#include "engine/snake/analysis/route.h"

namespace chalkgrid::snake {

/// For each cell, the fewest moves that bring the head there, if any do.
using Arrivals = Grid<std::optional<int>>;

/// As the breadth-first search finds them, with no apple to stop it.
inline Arrivals earliestArrivals(Board board) {
    for (const Cell cell : board.ground.find(apple)) {
        board.ground[cell] = empty;
    }
    Arrivals arrivals(board.ground.size());
    const SearchTrace trace = SearchTrace::of(searchSpaceOf(board), SearchOrder::BreadthFirst).value();
    for (const SearchTrace::State& state : trace.states()) {
        arrivals[state.head] = arrivals[state.head].value_or(state.moves);
    }
    return arrivals;
}

} // namespace chalkgrid::snake
