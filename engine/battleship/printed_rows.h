#pragma once

#include "engine/core/text.h"

namespace chalkgrid::battleship {

/// Whole numbers alone, at least one, perhaps in a spreadsheet's quotes.
[[nodiscard]] bool isPrintedRow(const TextLine& line);

/// A line that is a row of an ocean.
struct PrintedRow {
    const TextLine* line = nullptr;
    /// Between a spreadsheet's cells, where an empty one is water. With none, only the numbers are cells.
    std::string_view dividers;
    bool afterGap = false;

    /// Each a number or empty, and no more than one past the widest ocean.
    [[nodiscard]] std::vector<std::string_view> cells() const;
    [[nodiscard]] int width() const { return static_cast<int>(cells().size()); }
};

using PrintedRows = std::span<const PrintedRow>;

/// How a text shows open water, which tells whether its empty fields are cells or only spacing.
enum class Water : std::uint8_t {
    LeftEmpty, ///< No row has a 0.
    Written,   ///< Some row has a 0.
    Printed,   ///< And the text is the output of a program, which prints every cell.
};

[[nodiscard]] Water waterIn(TextLines lines, bool fromProgram);

/// The rows among lines that are printed rows or separators alone. Throws InputError where the cells could be
/// counted in two ways.
[[nodiscard]] std::vector<PrintedRow> printedRowsOf(TextLines lines, Water shown);

/// Throws InputError if the line, which stands beside this row, is one too but for a mistake.
void requireNoDamagedRow(const Text& text, const TextLine& line, const PrintedRow& row);

} // namespace chalkgrid::battleship
