#include "engine/snake/rules.h"

namespace chalkgrid::snake {
namespace {

std::optional<int> segmentAt(const Board& board, Cell cell) {
    for (int segment = 0; segment < std::ssize(board.body); ++segment) {
        if (board.body[segment] == cell) {
            return segment;
        }
    }
    return std::nullopt;
}

} // namespace

bool canSteer(const Board& board, Direction direction) {
    return direction != opposite(board.heading());
}

Outcome advance(Board& board, std::optional<Direction> steered, Trace<Rule> trace) {
    const Direction direction = steered.value_or(board.heading());
    trace.did(Rule::FindDirection);

    const Cell target = board.beside(board.head(), direction);
    const std::optional<int> segment = segmentAt(board, target);
    trace.did(Rule::FindTarget);

    if (trace.asks(Rule::OffBoard, !board.ground.contains(target))) {
        return {Fate::LeavesBoard, direction, target};
    }
    if (trace.asks(Rule::OnWall, board.ground[target] == wall)) {
        return {Fate::HitsWall, direction, target};
    }
    // The tail leaves its cell in the same move, so the head may follow it unless the tail is solid.
    if (trace.asks(Rule::OnBody, segment && (target != board.tail() || board.variant.solidTail))) {
        return {Fate::HitsBody, direction, target, segment};
    }

    for (std::size_t i = board.body.size() - 1; i > 0; --i) {
        board.body[i] = board.body[i - 1];
    }
    board.body[0] = target;
    const bool eatsApple = board.ground[target] == apple;
    board.ground[target] = empty;
    trace.did(Rule::Move);
    return {Fate::Survives, direction, target, segment, eatsApple};
}

} // namespace chalkgrid::snake
