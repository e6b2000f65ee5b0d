#pragma once

#include "engine/snake/board.h"

#include <map>

namespace chalkgrid::snake {

/// The ways in which a snake's body can trail behind its head, numbered as they are met, from 0 for the
/// first.
///
/// A segment that will have left its cell before the head can get there makes no difference to any later
/// move. Bodies that differ only in such segments are one pose, so a snake of ten has a few hundred, not
/// 16,268.
class Poses {
public:
    /// For each Direction, the pose after that move, or `forbidden` if the body is in the way.
    using Successors = std::array<int, allDirections.size()>;
    static constexpr int forbidden = -1;

    explicit Poses(const Board& board);

    [[nodiscard]] Successors after(int pose) {
        return poses_[pose].successors ? *poses_[pose].successors : findSuccessors(pose);
    }

private:
    struct Pose {
        Cells body; ///< One of its bodies, with the head in the middle of the field.
        std::optional<Successors> successors;
    };

    [[nodiscard]] Cells partThatMatters(Cells body) const;
    int numberOf(Cells body);
    Successors findSuccessors(int pose);

    Board field_; ///< Open ground on which the rules try each move. It is the whole board if that wraps.
    std::vector<Pose> poses_;
    std::map<Cells, int> numbers_;
};

} // namespace chalkgrid::snake
