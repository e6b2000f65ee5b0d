#include "engine/snake/poses.h"

#include "engine/snake/rules.h"

namespace chalkgrid::snake {
namespace {

constexpr Cell middle{1, 1};
constexpr Size fieldSize{3, 3};

/// The body up to the last segment that the head could still run into. The neck always counts.
Cells partThatMatters(Cells body) {
    const int length = static_cast<int>(body.size());
    for (int segment = length - 1; segment > 1; --segment) {
        const Cell offset = body[segment] - body[0];
        const int movesUntilFree = length - segment;
        if (std::abs(offset.x) + std::abs(offset.y) < movesUntilFree) {
            break;
        }
        body.pop_back();
    }
    return body;
}

} // namespace

Poses::Poses(const Cells& body) : field_{Drawing(fieldSize, empty), {}} {
    numberOf(body);
}

int Poses::numberOf(Cells body) {
    const Cell shift = middle - body[0];
    for (Cell& segment : body) {
        segment = segment + shift;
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
