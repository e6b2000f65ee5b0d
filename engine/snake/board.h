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

/// A board with a valid snake.
struct Board {
    Drawing ground; ///< Empty cells, walls and the apple.
    Cells body;     ///< From the head to the tail.

    [[nodiscard]] Cell head() const { return body.front(); }
    [[nodiscard]] Cell tail() const { return body.back(); }
    /// Straight away from the neck.
    [[nodiscard]] Direction heading() const { return directionBetween(body[1], body[0]).value(); }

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

[[nodiscard]] std::vector<Fault> findFaults(const Drawing& drawing);

/// Nothing if the drawing has a fault.
[[nodiscard]] std::optional<Board> boardOf(const Drawing& drawing);

/// The drawing without its digits.
[[nodiscard]] Drawing groundOf(Drawing drawing);

[[nodiscard]] Drawing draw(Drawing ground, const Cells& body);
[[nodiscard]] Drawing draw(const Board& board);

} // namespace chalkgrid::snake
