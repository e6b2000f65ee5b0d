#include "engine/snake/poses.h"

#include "engine/snake/rules.h"

namespace chalkgrid::snake {
namespace {

constexpr Cell middle{1, 1};
constexpr Size fieldSize{3, 3};

} // namespace

Poses::Poses(const Board& board)
    : field_{Drawing(board.variant.wraps ? board.ground.size() : fieldSize, empty), {}, board.variant} {
    numberOf(board.body);
}

/// The body up to the last segment that the head could still run into. The neck always counts.
Cells Poses::partThatMatters(Cells body) const {
    const Size size = field_.ground.size();
    const auto distance = [&](int offset, int side) {
        return field_.variant.wraps ? std::min(std::abs(offset), side - std::abs(offset)) : std::abs(offset);
    };
    const int length = static_cast<int>(body.size());
    for (int segment = length - 1; segment > 1; --segment) {
        const Cell offset = body[segment] - body[0];
        const int movesUntilFree = length - segment + (field_.variant.solidTail ? 1 : 0);
        if (distance(offset.x, size.width) + distance(offset.y, size.height) < movesUntilFree) {
            break;
        }
        body.pop_back();
    }
    return body;
}

int Poses::numberOf(Cells body) {
    const Size size = field_.ground.size();
    // Along a side of two that wraps, the snake's heading depends on where it is.
    const Cell shift{size.width > 2 ? middle.x - body[0].x : 0, size.height > 2 ? middle.y - body[0].y : 0};
    for (Cell& segment : body) {
        segment = field_.variant.place(segment + shift, size);
    }
    const auto [entry, isNew] = numbers_.try_emplace(partThatMatters(body), static_cast<int>(poses_.size()));
    if (isNew) {
        poses_.push_back({std::move(body)});
    }
    return entry->second;
}

Poses::Successors Poses::findSuccessors(int pose) {
    Successors successors{};
    for (const Direction direction : allDirections) {
        field_.body = poses_[pose].body;
        const bool allowed = canSteer(field_, direction) && !advance(field_, direction).lost();
        successors[static_cast<int>(direction)] = allowed ? numberOf(field_.body) : forbidden;
    }
    poses_[pose].successors = successors;
    return successors;
}

} // namespace chalkgrid::snake
