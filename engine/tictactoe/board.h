#pragma once

#include "engine/core/grid.h"

#include <bit>

namespace chalkgrid::tictactoe {

/// The bounds of a board's sides, and of the length of a winning line.
inline constexpr int minSide = 2;
inline constexpr int maxSide = 8;
inline constexpr Size classicSize{3, 3};
inline constexpr int classicLineLength = 3;

constexpr bool isAllowed(Size size) {
    return size.width >= minSide && size.width <= maxSide && size.height >= minSide && size.height <= maxSide;
}

enum class Mark : std::uint8_t { None, X, O };

constexpr Mark opponentOf(Mark player) {
    return player == Mark::X ? Mark::O : Mark::X;
}

/// Any arrangement of marks, reachable or not.
class Board {
public:
    /// Bit Size::indexOf(cell) stands for that cell.
    using Bits = std::uint64_t;

    constexpr explicit Board(Size size = classicSize, Bits crosses = 0, Bits noughts = 0)
        : size_(size), crosses_(crosses), noughts_(noughts) {}

    [[nodiscard]] constexpr Size size() const { return size_; }
    [[nodiscard]] constexpr AllCells cells() const { return AllCells(size_); }
    [[nodiscard]] constexpr Bits bitsOf(Mark player) const { return player == Mark::X ? crosses_ : noughts_; }
    [[nodiscard]] constexpr int count(Mark player) const { return std::popcount(bitsOf(player)); }

    constexpr Mark operator[](Cell cell) const {
        return (crosses_ & bitOf(cell)) != 0 ? Mark::X : (noughts_ & bitOf(cell)) != 0 ? Mark::O : Mark::None;
    }

    constexpr void set(Cell cell, Mark mark) {
        crosses_ = mark == Mark::X ? crosses_ | bitOf(cell) : crosses_ & ~bitOf(cell);
        noughts_ = mark == Mark::O ? noughts_ | bitOf(cell) : noughts_ & ~bitOf(cell);
    }

    [[nodiscard]] Cells find(Mark mark) const {
        Cells found;
        for (const Cell cell : cells()) {
            if ((*this)[cell] == mark) {
                found.push_back(cell);
            }
        }
        return found;
    }

    /// X moves first, so it is X's turn whenever the counts are level.
    [[nodiscard]] constexpr Mark playerToMove() const {
        return count(Mark::X) > count(Mark::O) ? Mark::O : Mark::X;
    }

    friend constexpr bool operator==(const Board&, const Board&) = default;

private:
    [[nodiscard]] constexpr Bits bitOf(Cell cell) const { return Bits{1} << size_.indexOf(cell); }

    Size size_;
    Bits crosses_;
    Bits noughts_;
};

} // namespace chalkgrid::tictactoe
