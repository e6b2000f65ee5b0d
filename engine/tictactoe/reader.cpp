#include "engine/core/table.h"
#include "engine/core/table_fields.h"
#include "engine/tictactoe/exercise_form.h"
#include "engine/tictactoe/notation.h"

namespace chalkgrid::tictactoe {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view ownLetters = "xob";

/// A row of the UCI endgame table without its last field, the class; nothing for any other line.
std::optional<std::string_view> withoutClass(std::string_view text) {
    const std::string_view row = trimmed(text, separators);
    const std::size_t separator = row.find_last_of(separators);
    if (separator == nowhere) {
        return std::nullopt;
    }
    const std::string_view word = trimmed(row.substr(separator + 1), "\"'");
    for (const std::string_view name : {"positive", "negative", "true", "false"}) {
        if (equalsIgnoringCase(word, name)) {
            std::string_view cells = text.substr(0, row.data() - text.data() + separator);
            if (row[separator] == ' ') {
                cells = cells.substr(0, cells.find_last_not_of(" ,;") + 1);
            }
            return looksLikeTitle(cells, ownLetters) ? std::nullopt : std::optional(cells);
        }
    }
    return std::nullopt;
}

bool isEnd(const TextLine& line) {
    return equalsIgnoringCase(trimmed(line.text, separators), "end");
}

bool hasWriting(const TextLine& line) {
    return !isEmptyRow(line.text);
}

bool startsWithHeading(TextLines lines) {
    return !lines.empty() && !startsList(lines) && !isEnd(lines.front()) &&
           !withoutClass(lines.front().text) && looksLikeTitle(lines.front().text, ownLetters);
}

/// The UCI table may have a header row under its title.
TextLines withoutHeaderRow(const Text& text, TextLines lines, Notes& notes) {
    const TextLines table(std::ranges::find_if(lines, hasWriting), lines.end());
    if (startsWithHeading(table) && table.size() > 1 && withoutClass(table[1].text) &&
        wordsOf(table.front().text, 11).size() == 10) {
        notes.push_back(skippedTitleNote(text, table.front()));
        return table.subspan(1);
    }
    return lines;
}

bool isCount(const TextLine& line) {
    const std::string_view text = trimmed(line.text, " ");
    const std::string_view digits = trimmed(text);
    // Beside tabs, a single digit may be one cell of a spreadsheet's row.
    const bool maybeCell = digits.size() == 1 && std::ranges::count(text, '\t') > 1;
    return isDigits(digits) && !maybeCell && (digits.front() != '0' || digits.size() == 1);
}

/// The lines that hold cells, and nothing else.
std::vector<TextLine> boardLines(TextLines lines) {
    const auto end = std::ranges::find_if(lines, isEnd);
    if (end != lines.end()) {
        if (const auto later = std::find_if(end + 1, lines.end(), hasWriting); later != lines.end()) {
            throw InputError(later->start(), {"This stands after the closing line 'end'. Move 'end' to the "
                                              "last line, or remove it."});
        }
    }
    std::vector<TextLine> kept(lines.begin(), end);
    // Every board of the UCI table has a class, so there an empty row is no board.
    const auto first = std::ranges::find_if(kept, hasWriting);
    if (first != kept.end() && withoutClass(first->text)) {
        std::erase_if(kept, [](const TextLine& line) { return !hasWriting(line); });
    }
    for (TextLine& line : kept) {
        line.text = withoutClass(line.text).value_or(line.text);
    }
    return kept;
}

bool holdsOnlySeparators(const Table::Row& row) {
    // The first test settles a list's row at once, however long its line is.
    return row.line->text.find_first_not_of(separatorsAndQuotes, row.column - 1) == nowhere &&
           !hasWriting(*row.line);
}

/// Whether a row of separators alone stands between every two boards of this height, and perhaps after the
/// last.
bool isParted(Table::Rows rows, std::size_t height) {
    const std::size_t over = rows.size() % (height + 1);
    const bool closed = over == 0 && rows.size() % height != 0;
    if (rows.size() <= height || (over != height && !closed)) {
        return false;
    }
    for (std::size_t i = height; i < rows.size(); i += height + 1) {
        if (!holdsOnlySeparators(rows[i])) {
            return false;
        }
    }
    return true;
}

class Reader {
public:
    Reader(const Text& text, const Table& table, std::optional<Size> size)
        : text_(text), table_(table), blocks_(table.blocks()), size_(size.value_or(classicSize)) {
        requireKnownCells();
        // A blank line after every row parts nothing.
        if (blocks_.size() > 1 && blocks_.size() == table.rows().size()) {
            blocks_ = {table.rows()};
        }
        if (!size) {
            size_ = commonSize().value_or(classicSize);
        }
    }

    std::size_t read(const std::function<void(const Board&)>& onBoard) const {
        std::size_t count = 0;
        for (Table::Rows rows : blocks_) {
            const bool parted = isParted(rows, heightFrom(rows.front()));
            while (!rows.empty()) {
                const std::size_t height = heightFrom(rows.front());
                const Table::Rows board = rows.first(std::min(height, rows.size()));
                if (height > 1) {
                    requireShape(board);
                }
                onBoard(boardOf(board));
                ++count;
                rows = rows.subspan(board.size());
                if (parted && !rows.empty() && holdsOnlySeparators(rows.front())) {
                    rows = rows.subspan(1);
                }
            }
        }
        return count;
    }

private:
    /// How many rows the board that starts with this one takes.
    [[nodiscard]] std::size_t heightFrom(const Table::Row& row) const {
        return row.width == size_.area() ? 1 : size_.height;
    }

    void requireKnownCells() const {
        for (const Table::Row& row : table_.rows()) {
            if (const std::size_t odd = table_.cellsOf(row).find_first_not_of("XO_xo.-bB012 ");
                odd != nowhere) {
                const TextPosition position = table_.positionOf(row, static_cast<int>(odd));
                throw InputError(position,
                                 {"'%1' is not a tic-tac-toe cell. Use X, O, or _ for an empty one.",
                                  text_.excerpt(position)});
            }
        }
    }

    /// The size of the first block, if all are as tall, and it is not made of 3×3 boards.
    [[nodiscard]] std::optional<Size> commonSize() const {
        std::optional<Size> common;
        for (const Table::Rows rows : blocks_) {
            const int width = rows.front().width;
            const bool squares = std::ssize(rows) > maxSide && width > 0 && isParted(rows, width);
            const Size size{width, squares ? width : static_cast<int>(rows.size())};
            const bool even =
                std::ranges::all_of(rows, [&](const Table::Row& row) { return row.width == width; });
            // A ragged block of four or more rows was not meant as 3×3: its size makes the error point at the
            // odd row.
            const bool meantAsClassic =
                width == classicSize.width || (!even && size.height <= classicSize.height);
            if (meantAsClassic || !isAllowed(size)) {
                return common;
            }
            if (common && size != *common) {
                throw InputError(
                    Table::positionOf(rows.front()),
                    {"This board has %1 rows of %2, but the first has %3 rows of %4. Keep one size to "
                     "a text.",
                     size.height, size.width, common->height, common->width});
            }
            common = size;
        }
        return common;
    }

    void requireShape(Table::Rows rows) const {
        for (const Table::Row& row : rows) {
            if (row.width != size_.width) {
                throw InputError(
                    table_.positionOf(row, std::min(row.width, size_.width)),
                    {"This row is %1 wide, but the board is %2 wide. Write _ for each empty cell, or "
                     "set another size (2 to 8 a side).",
                     row.width, size_.width});
            }
        }
        if (std::ssize(rows) != size_.height) {
            throw InputError(Table::positionOf(rows.back()),
                             {"This board ends after %1 of its %2 rows. Add the rest, or set another size.",
                              rows.size(), size_.height});
        }
    }

    [[nodiscard]] Board boardOf(Table::Rows rows) const {
        const bool matrix = std::ranges::all_of(rows, [&](const Table::Row& row) {
            return table_.cellsOf(row).find_first_not_of("012") == nowhere;
        });
        Board board(size_);
        int index = 0;
        for (const Table::Row& row : rows) {
            for (int i = 0; i < row.width; ++i) {
                const char cell = lowerCased(table_.cellsOf(row)[i]);
                if (!matrix && (cell == '1' || cell == '2')) {
                    throw InputError(
                        table_.positionOf(row, i),
                        {"'%1' belongs to a board of only 0, 1 and 2. Write X or O here.", cell});
                }
                const bool cross = cell == 'x' || cell == '1';
                const bool nought = cell == 'o' || cell == (matrix ? '2' : '0');
                board.set(size_.cellAt(index++), cross ? Mark::X : nought ? Mark::O : Mark::None);
            }
        }
        return board;
    }

    const Text& text_;
    const Table& table_;
    std::vector<Table::Rows> blocks_;
    Size size_;
};

} // namespace

Notes readBoards(std::string_view bytes, std::optional<Size> size,
                 const std::function<void(const Board&)>& onBoard) {
    if (size.value_or(classicSize) == classicSize && readExerciseForm(bytes, onBoard)) {
        return {};
    }
    const Text text(bytes);
    Notes notes;
    const bool titled = startsWithHeading(text.lines());
    const TextLines lines = withoutHeaderRow(text, text.lines().subspan(titled ? 1 : 0), notes);
    const TextLine* countLine = !lines.empty() && isCount(lines.front()) ? &lines.front() : nullptr;
    const std::vector<TextLine> rows = boardLines(lines.subspan(countLine != nullptr ? 1 : 0));
    const Table table = startsList(rows) ? tableFromLists(text, rows, notes) : tableFromRows(rows);
    if (table.rows().empty() && countLine == nullptr) {
        throw InputError({}, {"There is no board here. Write three rows of X, O and _."});
    }
    if (titled) {
        notes.insert(notes.begin(), skippedTitleNote(text, text.lines().front(),
                                                     countLine == nullptr && table.startsWithEmptyRow()));
    }
    const std::size_t count = Reader(text, table, size).read(onBoard);
    if (countLine != nullptr && trimmed(countLine->text) != std::to_string(count)) {
        throw InputError(
            countLine->start(),
            {"The count says %1, but the number of boards is %2. Correct the count or remove it.",
             text.excerpt(countLine->start(), trimmed(countLine->text).size()), count});
    }
    return notes;
}

} // namespace chalkgrid::tictactoe
