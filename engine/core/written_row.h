#pragma once

#include "engine/core/text.h"

namespace chalkgrid {

/// A row of one-character cells, whichever way it was written down, each cell with its place in the text.
class WrittenRow {
public:
    /// What an empty spreadsheet field or a space in a quoted string becomes.
    static constexpr char blank = ' ';

    /// Becomes a row with no cells yet.
    void start(const TextLine& line, int column, bool startsBlock);
    /// Throws InputError once the row is far wider than any board.
    void addCell(char cell, int column);

    [[nodiscard]] const TextLine& line() const { return line_; }
    [[nodiscard]] std::string_view cells() const { return cells_; }
    /// First after a blank line, in a list, or on a line with slashes.
    [[nodiscard]] bool startsBlock() const { return startsBlock_; }
    [[nodiscard]] TextPosition position() const { return {line_.number, column_}; }
    /// An index past the last cell gives the place just after the row.
    [[nodiscard]] TextPosition positionOf(int index) const;

private:
    TextLine line_;
    int column_ = 1;
    bool startsBlock_ = false;
    std::string cells_;
    std::vector<int> columns_;
};

/// Reads a text's next row; false if there is none. A copy goes on from the same place. Throws InputError.
using RowSource = std::function<bool(WrittenRow& row, const NoteSink& onNote)>;

/// Lines of cells: packed, set apart by spaces, tabs, commas or semicolons, joined by slashes, or drawn with
/// bars.
[[nodiscard]] RowSource rowsInLines(TextLines lines);

/// Whether a list of strings starts on the first line, perhaps after `name =` or an example's number.
[[nodiscard]] bool startsList(TextLines lines);

/// Lists of strings, a block each. An answer after `Returns:` is skipped with a note.
[[nodiscard]] RowSource rowsInLists(const Text& text, TextLines lines);

/// Whether the first row is a line of separators alone.
[[nodiscard]] bool startsWithEmptyRow(RowSource rows);

/// Whether the text starts with `Returns`, as the answer to a pasted example does.
[[nodiscard]] bool startsAnswer(std::string_view text);

[[nodiscard]] Note skippedAnswerNote(TextPosition position);

} // namespace chalkgrid
