#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

namespace chalkgrid {

/// A column x and a row y, from 0 at the top left; also the step between two cells.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell step, int times) { return {step.x * times, step.y * times}; }
};

using Cells = std::vector<Cell>;

inline bool contains(const Cells& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
    [[nodiscard]] constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    [[nodiscard]] constexpr Cell cellAt(int index) const { return {index % width, index / width}; }
};

/// Every cell of a board in reading order, for a range-based for.
class AllCells {
public:
    struct Iterator {
        Cell cell;
        int width;

        constexpr Cell operator*() const { return cell; }
        constexpr void operator++() {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr explicit AllCells(Size size) : size_(size) {}
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size_.width}; }
    [[nodiscard]] constexpr Iterator end() const {
        return {{0, size_.width > 0 ? size_.height : 0}, size_.width};
    }

private:
    Size size_;
};

/// Clockwise.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Cell stepOf(Direction direction) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(direction)];
}

constexpr Direction turned(Direction direction, int quarterTurnsClockwise) {
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurnsClockwise) & 3);
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 2);
}

/// Nothing unless the two cells share a side.
constexpr std::optional<Direction> directionBetween(Cell from, Cell to) {
    for (const Direction direction : allDirections) {
        if (from + stepOf(direction) == to) {
            return direction;
        }
    }
    return std::nullopt;
}

template <class Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, Value fill = {}) : size_(size), values_(size.area(), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }
    [[nodiscard]] AllCells cells() const { return AllCells(size_); }
    [[nodiscard]] const std::vector<Value>& values() const { return values_; }
    const Value& operator[](Cell cell) const { return values_[size_.indexOf(cell)]; }
    Value& operator[](Cell cell) { return values_[size_.indexOf(cell)]; }
    friend bool operator==(const Grid&, const Grid&) = default;

    [[nodiscard]] Cells find(Value value) const {
        Cells found;
        for (const Cell cell : cells()) {
            if ((*this)[cell] == value) {
                found.push_back(cell);
            }
        }
        return found;
    }

private:
    Size size_;
    std::vector<Value> values_;
};

/// A way to turn a whole board over or round.
enum class Symmetry : std::uint8_t { RotateClockwise, MirrorLeftRight };

constexpr Size transformed(Size size, Symmetry symmetry) {
    return symmetry == Symmetry::RotateClockwise ? Size{size.height, size.width} : size;
}

constexpr Cell transformed(Cell cell, Size size, Symmetry symmetry) {
    return symmetry == Symmetry::RotateClockwise ? Cell{size.height - 1 - cell.y, cell.x}
                                                 : Cell{size.width - 1 - cell.x, cell.y};
}

template <class Value>
Grid<Value> transformed(const Grid<Value>& grid, Symmetry symmetry) {
    Grid<Value> result(transformed(grid.size(), symmetry));
    for (const Cell cell : grid.cells()) {
        result[transformed(cell, grid.size(), symmetry)] = grid[cell];
    }
    return result;
}

/// The cells after `from`, up to and with `to`, each sharing a side with the last and hugging the straight
/// line.
inline Cells pathBetween(Cell from, Cell to) {
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell sign{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    Cells path;
    for (Cell done; done != span;) {
        const bool across = (1 + 2 * done.x) * span.y < (1 + 2 * done.y) * span.x;
        ++(across ? done.x : done.y);
        path.push_back({from.x + sign.x * done.x, from.y + sign.y * done.y});
    }
    return path;
}

} // namespace chalkgrid
