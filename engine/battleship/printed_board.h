#pragma once

#include "engine/battleship/ocean.h"
#include "engine/core/text.h"

namespace chalkgrid::battleship {

/// A line of whole numbers alone.
[[nodiscard]] bool isPrintedRow(const TextLine& line);

/// Throws InputError if the line, which stands beside this printed row, is one too but for a mistake.
void requireNoDamagedRow(const Text& text, const TextLine& line, const TextLine& row);

/// Parts printed rows into boards. Blank lines count only where they stand as they would between boards, so
/// neither double spacing nor a stray one splits a board. `known` is the size of the ocean so far, and
/// `startsWithKnown` says that the first board should be of that ocean.
[[nodiscard]] std::vector<TextLines> splitIntoBoards(TextLines rows, Size known, bool startsWithKnown);

/// The numbers that a program printed for an ocean, whatever they are.
class PrintedBoard {
public:
    /// Takes lines that isPrintedRow accepts. Throws InputError unless they make a rectangle of an allowed
    /// size.
    explicit PrintedBoard(TextLines rows);

    [[nodiscard]] const Grid<int>& cells() const { return cells_; }
    /// A blank line follows every row.
    [[nodiscard]] bool isSpaced() const;
    [[nodiscard]] TextPosition positionOf(Cell cell) const;

    /// By ID. Throws InputError at a number that no cell can hold, or a boat that is not straight.
    [[nodiscard]] std::vector<Boat> boats() const;

private:
    Grid<int> cells_;
    TextLines rows_;
};

} // namespace chalkgrid::battleship
