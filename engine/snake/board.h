#pragma once

#include "engine/core/grid.h"

namespace chalkgrid::snake {

inline constexpr int minLength = 2;
inline constexpr int maxLength = 10;
inline constexpr int maxSide = 32;

inline constexpr char empty = '.';
inline constexpr char wall = '#';
inline constexpr char apple = '@';

/// Cells as the notation writes them. It may hold no snake, or a broken one: see findFaults.
using Drawing = Grid<char>;

constexpr bool isSegment(char cell) {
    return cell >= '0' && cell <= '9';
}

constexpr char digitOf(int segment) {
    return static_cast<char>('0' + segment);
}

/// The ways in which a course's rules may differ from the plain ones.
struct Variant {
    bool wraps = false;     ///< A head that leaves the board enters at the opposite edge.
    bool solidTail = false; ///< Entering the cell that the tail is leaving loses.

    friend bool operator==(Variant, Variant) = default;

    /// Where a step ends, which is off the board only if that does not wrap.
    [[nodiscard]] Cell place(Cell cell, Size size) const {
        return wraps ? Cell{(cell.x % size.width + size.width) % size.width,
                            (cell.y % size.height + size.height) % size.height}
                     : cell;
    }
    /// Nothing unless the cells share a side. Across an edge counts only where the plain way does not.
    [[nodiscard]] std::optional<Direction> way(Cell from, Cell to, Size size) const;
};

/// A board with a valid snake.
struct Board {
    Drawing ground; ///< Empty cells, walls and the apple.
    Cells body;     ///< From the head to the tail.
    Variant variant;

    [[nodiscard]] Cell head() const { return body.front(); }
    [[nodiscard]] Cell tail() const { return body.back(); }
    /// Straight away from the neck.
    [[nodiscard]] Direction heading() const { return variant.way(body[1], body[0], ground.size()).value(); }
    [[nodiscard]] Cell beside(Cell cell, Direction direction) const {
        return variant.place(cell + stepOf(direction), ground.size());
    }

    friend bool operator==(const Board&, const Board&) = default;
};

struct Fault {
    enum class Kind : std::uint8_t {
        NoSnake,
        OnlyHead,
        MissingSegment,
        RepeatedSegment,
        SegmentsApart, ///< `segment` does not share a side with the one before it.
        SeveralApples,
    };

    Kind kind;
    int segment = 0;
    Cells cells;
};

[[nodiscard]] std::vector<Fault> findFaults(const Drawing& drawing, Variant variant = {});

/// Nothing if the drawing has a fault.
[[nodiscard]] std::optional<Board> boardOf(const Drawing& drawing, Variant variant = {});

/// The drawing without its digits.
[[nodiscard]] Drawing groundOf(Drawing drawing);

[[nodiscard]] Drawing draw(Drawing ground, const Cells& body);
[[nodiscard]] Drawing draw(const Board& board);

} // namespace chalkgrid::snake
