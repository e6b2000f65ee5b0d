#pragma once

#include "engine/core/grid.h"
#include "engine/record/value.h"

// A value as rows and columns: a list of rows, or a map of places. An index has the first subscript as its y.
namespace chalkgrid::record {

using CellTexts = Grid<std::string>;

/// How the board lies in a table.
struct Placement {
    Cell origin; ///< The index of its first cell.
    bool isTransposed = false;
    int stride = 0; ///< Where it is one list: the items from a row to the next.

    friend bool operator==(Placement, Placement) = default;
    [[nodiscard]] Cell turned(Cell cell) const { return isTransposed ? Cell{cell.y, cell.x} : cell; }
    [[nodiscard]] Cell cellAt(Cell index) const { return turned(index - origin); }
    [[nodiscard]] Cell indexOf(Cell cell) const { return turned(cell) + origin; }
    [[nodiscard]] int itemOf(Cell cell) const { return indexOf(cell).y * stride + indexOf(cell).x; }
};

/// The room that it has; none for what is no table.
[[nodiscard]] Size extentOf(const Value& table);
/// A text, or a list with nothing longer than a letter in it.
[[nodiscard]] bool isFlat(const Value& value);
/// Null where nothing is recorded.
[[nodiscard]] ValuePtr itemAt(const Value& table, Cell index);
/// Without quotes, and in a few characters. Empty for null.
[[nodiscard]] std::string cellText(const ValuePtr& item);

/// Whether it has the board's rows and columns, and no more but a row's NUL or line end.
[[nodiscard]] bool fitsExactly(const Value& table, Size board);
/// Whether it has these cells, as far as it is recorded.
[[nodiscard]] bool holds(const Value& table, Placement placement, const CellTexts& cells);
/// Whether it has them only turned or mirrored.
[[nodiscard]] bool holdsOnlyTurned(const Value& table, CellTexts cells);
[[nodiscard]] bool isRowOf(const Value& row, const CellTexts& cells, int y);
/// Such as {{0, 1}, {-1, 0}}, which may have the size of a narrow board by chance.
[[nodiscard]] bool isTableOfSteps(const Value& table);
/// Whether it may be the board's cells, row after row. A pointer's length is not known, so it may.
[[nodiscard]] bool mayBeFlatBoard(const Value& value, Size board);

/// What a table, or a list with one item for each cell, holds for each.
[[nodiscard]] CellTexts onBoard(const Value& value, Placement placement, Size board);
/// Only the board's part of an array that was made for a far larger one. Anything else stays as it is.
[[nodiscard]] ValuePtr cutToBoard(const ValuePtr& table, Placement placement, Size board);

/// The first board of this size in a text that does not end before the byte at `from`.
[[nodiscard]] std::optional<CellTexts> boardIn(std::string_view text, Size size, std::size_t from = 0);

} // namespace chalkgrid::record
