#pragma once

#include "engine/core/text.h"

namespace chalkgrid::battleship {

/// Whole numbers alone, at least one, perhaps in a spreadsheet's quotes.
[[nodiscard]] bool isPrintedRow(const TextLine& line);

/// A line that is a row of an ocean.
struct PrintedRow {
    TextLine line;
    /// Between a spreadsheet's cells, where an empty one is water. With none, only the numbers are cells.
    std::string_view dividers;
    bool afterGap = false;

    /// Each a number or empty, and no more than one past the widest ocean.
    [[nodiscard]] std::vector<std::string_view> cells() const;
    [[nodiscard]] int width() const { return static_cast<int>(cells().size()); }
};

/// How a text shows open water, which tells whether its empty fields are cells or only spacing.
enum class Water : std::uint8_t {
    LeftEmpty, ///< No row has a 0.
    Written,   ///< Some row has a 0.
    Printed,   ///< And the text is the output of a program, which prints every cell.
};

[[nodiscard]] Water waterIn(TextLines lines, bool fromProgram);

/// The rows among lines that are printed rows or separators alone. They may be millions, so it keeps only
/// their shapes, and makes the rows as they are taken.
class PrintedRun {
public:
    struct Shape {
        std::uint8_t width = 0; ///< Only after a gap, where a board can start.
        bool afterGap : 1 = false;
        bool hasListDividers : 1 = false;
        bool hasTabDividers : 1 = false;
    };

    /// Throws InputError where the cells could be counted in two ways.
    PrintedRun(TextLines lines, Water shown);

    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    /// Only if there are rows.
    [[nodiscard]] const PrintedRow& firstRow() const { return first_; }
    [[nodiscard]] const PrintedRow& lastRow() const { return last_; }

    /// The next rows, but no more than one past the tallest ocean.
    [[nodiscard]] std::vector<PrintedRow> take(std::size_t count);

private:
    void addBlock(TextLines block, Water shown);

    std::vector<Shape> shapes_;
    std::vector<bool> isRow_; ///< For each line.
    PrintedRow first_;
    PrintedRow last_;
    LineIterator nextLine_;
    std::size_t linesTaken_ = 0;
    std::size_t rowsTaken_ = 0;
};

/// Throws InputError if the line, which stands beside this row, is one too but for a mistake.
void requireNoDamagedRow(const Text& text, const TextLine& line, const PrintedRow& row);

} // namespace chalkgrid::battleship
