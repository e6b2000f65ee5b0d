#pragma once

#include "engine/battleship/ocean.h"
#include "engine/battleship/printed_rows.h"

namespace chalkgrid::battleship {

/// The numbers that a program printed for an ocean, whatever they are.
class PrintedBoard {
public:
    /// Throws InputError unless the rows make a rectangle of an allowed size.
    explicit PrintedBoard(std::vector<PrintedRow> rows);

    [[nodiscard]] const Grid<int>& cells() const { return cells_; }
    /// A blank line follows every row.
    [[nodiscard]] bool isSpaced() const;
    [[nodiscard]] TextPosition positionOf(Cell cell) const;

    /// An empty first or last row or column, where water is otherwise written as 0: it may be a leftover.
    [[nodiscard]] std::optional<Cell> emptyEdge() const;

    /// By ID. Throws InputError at a number that no cell can hold, or a boat that is not straight.
    [[nodiscard]] std::vector<Boat> boats() const;

private:
    Grid<int> cells_;
    std::vector<PrintedRow> rows_;
};

/// Parts printed rows into boards. Blank lines count only where they stand as they would between boards, so
/// neither double spacing nor a stray one splits a board. `known` is the size of the ocean so far, and
/// `startsWithKnown` says that the first board should be of that ocean. Throws InputError.
void splitIntoBoards(PrintedRun& run, Size known, bool startsWithKnown,
                     const std::function<void(const PrintedBoard&)>& onBoard);

} // namespace chalkgrid::battleship
