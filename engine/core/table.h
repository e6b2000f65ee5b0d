#pragma once

#include "engine/core/text.h"

namespace chalkgrid {

/// Rows of one-character cells, whichever way they were written down, each cell with its place in the text.
class Table {
public:
    /// What an empty spreadsheet field or a space in a quoted string becomes.
    static constexpr char blank = ' ';

    struct Row {
        const TextLine* line = nullptr;
        std::uint32_t firstCell = 0;
        int width = 0;
        int column = 1;
        bool startsBlock = false; ///< First after a blank line, in a list, or on a line with slashes.
    };

    using Rows = std::span<const Row>;

    void reserveRows(std::size_t count) { rows_.reserve(count); }
    void startRow(const TextLine& line, int column, bool startsBlock);
    /// Throws InputError once a row is far wider than any board.
    void addCell(char cell, int column);

    [[nodiscard]] std::string_view cellsOf(const Row& row) const {
        return std::string_view(cells_).substr(row.firstCell, row.width);
    }
    [[nodiscard]] static TextPosition positionOf(const Row& row) { return {row.line->number, row.column}; }

    /// An index past the last cell gives the place just after the row.
    [[nodiscard]] TextPosition positionOf(const Row& row, int index) const;

    [[nodiscard]] Rows rows() const { return rows_; }
    [[nodiscard]] std::vector<Rows> blocks() const;

    /// Whether the first row is a line of separators alone.
    [[nodiscard]] bool startsWithEmptyRow() const;

private:
    std::vector<Row> rows_;
    std::string cells_;
    std::vector<int> columns_;
};

/// Lines of cells: packed, set apart by spaces, tabs, commas or semicolons, joined by slashes, or drawn with
/// bars.
[[nodiscard]] Table tableFromRows(TextLines lines);

/// Whether a list of strings starts on the first line, perhaps after `name =` or an example's number.
[[nodiscard]] bool startsList(TextLines lines);

/// Lists of strings, a block each. An answer after `Returns:` is skipped with a note.
[[nodiscard]] Table tableFromLists(const Text& text, TextLines lines, Notes& notes);

/// Whether the text starts with `Returns`, as the answer to a pasted example does.
[[nodiscard]] bool startsAnswer(std::string_view text);

[[nodiscard]] Note skippedAnswerNote(TextPosition position);

} // namespace chalkgrid
