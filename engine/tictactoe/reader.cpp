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
std::optional<TextLine> takeHeaderRow(TextLines& lines) {
    const TextLines table(std::ranges::find_if(lines, hasWriting), lines.end());
    if (startsWithHeading(table) && hasSeveralLines(table) && withoutClass(table.next().front().text) &&
        wordsOf(table.front().text, 11).size() == 10) {
        lines = table.next();
        return table.front();
    }
    return std::nullopt;
}

bool isCount(const TextLine& line) {
    const std::string_view text = trimmed(line.text, " ");
    const std::string_view digits = trimmed(text);
    // Beside tabs, a single digit may be one cell of a spreadsheet's row.
    const bool maybeCell = digits.size() == 1 && std::ranges::count(text, '\t') > 1;
    return isDigits(digits) && !maybeCell && (digits.front() != '0' || digits.size() == 1);
}

bool hasClass(const TextLine& line) {
    return withoutClass(line.text).has_value();
}

bool cutClass(TextLine& line, bool /*afterDropped*/) {
    line.text = withoutClass(line.text).value_or(line.text);
    return true;
}

bool cutClassOrDrop(TextLine& line, bool afterDropped) {
    return hasWriting(line) && cutClass(line, afterDropped);
}

/// The lines that hold cells, and nothing else.
TextLines boardLines(TextLines lines) {
    const auto end = std::ranges::find_if(lines, isEnd);
    if (end != lines.end()) {
        if (const auto later = std::ranges::find_if(std::ranges::next(end), lines.end(), hasWriting);
            later != lines.end()) {
            throw InputError(later->start(), {"This stands after the closing line 'end'. Move 'end' to the "
                                              "last line, or remove it."_tr});
        }
    }
    const TextLines kept(lines.begin(), end);
    const auto firstWithClass = std::ranges::find_if(kept, hasClass);
    if (firstWithClass == end) {
        return kept;
    }
    // Every board of the UCI table has a class, so there an empty row is no board.
    return sieved(kept, firstWithClass == std::ranges::find_if(kept, hasWriting) ? cutClassOrDrop : cutClass);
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
        if (!rows[i].onEmptyLine) {
            return false;
        }
    }
    return true;
}

class Reader {
public:
    Reader(const Text& text, Table& table, std::optional<Size> size)
        : text_(text), table_(table), size_(size.value_or(classicSize)),
          isOneBlock_(std::ranges::all_of(table.rows(), [](Table::Row row) { return row.startsBlock; })) {
        requireKnownCells();
        if (!size) {
            size_ = commonSize().value_or(classicSize);
        }
    }

    std::size_t read(const std::function<void(const Board&)>& onBoard) const {
        std::size_t count = 0;
        for (Table::Rows later = table_.rows(); !later.empty();) {
            Table::Rows rows = nextBlock(later);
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
                if (parted && !rows.empty() && rows.front().onEmptyLine) {
                    rows = rows.subspan(1);
                }
            }
        }
        return count;
    }

private:
    Table::Rows nextBlock(Table::Rows& rows) const {
        return isOneBlock_ ? std::exchange(rows, {}) : takeBlock(rows);
    }

    /// How many rows the board that starts with this one takes.
    [[nodiscard]] std::size_t heightFrom(const Table::Row& row) const {
        return row.width == size_.area() ? 1 : size_.height;
    }

    void requireKnownCells() const {
        constexpr std::string_view known = "XO_xo.-bB012 ";
        if (table_.hasOnly(known)) {
            return;
        }
        for (const Table::Row& shape : table_.rows()) {
            const WrittenRow& row = table_.written(shape);
            if (const std::size_t odd = row.cells().find_first_not_of(known); odd != nowhere) {
                const TextPosition position = row.positionOf(static_cast<int>(odd));
                throw InputError(position,
                                 {"'%1' is not a tic-tac-toe cell. Use X, O, or _ for an empty one."_tr,
                                  text_.excerpt(position)});
            }
        }
    }

    /// The size of the first block, if all are as tall, and it is not made of 3×3 boards.
    [[nodiscard]] std::optional<Size> commonSize() const {
        std::optional<Size> common;
        for (Table::Rows later = table_.rows(); !later.empty();) {
            const Table::Rows rows = nextBlock(later);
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
                throw InputError(table_.written(rows.front()).position(),
                                 {"This board is %1 by %2, but the first is %3 by %4. Keep one size to "
                                  "a text."_tr,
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
                    table_.written(row).positionOf(std::min<int>(row.width, size_.width)),
                    {"This row is %1 wide, but the board is %2 wide. Write _ for each empty cell, or "
                     "set another size (2 to 8 a side)."_tr,
                     row.width, size_.width});
            }
        }
        if (std::ssize(rows) != size_.height) {
            throw InputError(
                table_.written(rows.back()).position(),
                {"This board ends after %1 of its %2 rows. Add the rest, or set another size."_tr,
                 rows.size(), size_.height});
        }
    }

    [[nodiscard]] Board boardOf(Table::Rows rows) const {
        const bool matrix = std::ranges::all_of(rows, [&](const Table::Row& row) {
            return table_.written(row).cells().find_first_not_of("012") == nowhere;
        });
        Board board(size_);
        int index = 0;
        for (const Table::Row& row : rows) {
            const WrittenRow& written = table_.written(row);
            for (int i = 0; i < row.width; ++i) {
                const char cell = lowerCased(written.cells()[i]);
                if (!matrix && (cell == '1' || cell == '2')) {
                    throw InputError(
                        written.positionOf(i),
                        {"'%1' belongs to a board of only 0, 1 and 2. Write X or O here."_tr, cell});
                }
                const bool cross = cell == 'x' || cell == '1';
                const bool nought = cell == 'o' || cell == (matrix ? '2' : '0');
                board.set(size_.cellAt(index++), cross ? Mark::X : nought ? Mark::O : Mark::None);
            }
        }
        return board;
    }

    const Text& text_;
    Table& table_;
    Size size_;
    bool isOneBlock_; ///< A blank line after every row parts nothing.
};

} // namespace

Notes readBoards(std::string_view bytes, std::optional<Size> size,
                 const std::function<void(const Board&)>& onBoard) {
    Notes notes;
    readBoards(bytes, size, onBoard, appendingTo(notes));
    return notes;
}

void readBoards(std::string_view bytes, std::optional<Size> size,
                const std::function<void(const Board&)>& onBoard, const NoteSink& onNote) {
    if (size.value_or(classicSize) == classicSize && readExerciseForm(bytes, onBoard)) {
        return;
    }
    const Text text(bytes);
    const bool titled = startsWithHeading(text.lines());
    TextLines lines = text.lines().next(titled ? 1 : 0);
    const std::optional<TextLine> header = takeHeaderRow(lines);
    const std::optional<TextLine> countLine =
        !lines.empty() && isCount(lines.front()) ? std::optional(lines.front()) : std::nullopt;
    lines = boardLines(lines.next(countLine ? 1 : 0));
    const RowSource rows = startsList(lines) ? rowsInLists(text, lines) : rowsInLines(lines);
    if (titled) {
        onNote(skippedTitleNote(text, text.lines().front(), !countLine && startsWithEmptyRow(rows)));
    }
    if (header) {
        onNote(skippedTitleNote(text, *header));
    }
    Table table(rows, onNote);
    if (table.rows().empty() && !countLine) {
        throw InputError({}, {"There is no board here. Write three rows of X, O and _."_tr});
    }
    const std::size_t count = Reader(text, table, size).read(onBoard);
    if (countLine && trimmed(countLine->text) != std::to_string(count)) {
        throw InputError(
            countLine->start(),
            {"The count says %1, but the number of boards is %2. Correct the count or remove it."_tr,
             text.excerpt(countLine->start(), trimmed(countLine->text).size()), count});
    }
}

} // namespace chalkgrid::tictactoe
