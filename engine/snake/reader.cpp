#include "engine/core/table.h"
#include "engine/snake/notation.h"

#include <utility>

namespace chalkgrid::snake {
namespace {

/// The rows and columns that a line of two numbers would announce.
std::optional<Size> sizeLineOf(const Table::Row& row) {
    const auto [rows, columns] = twoNumbersOf(*row.line).value_or(std::pair(0, 0));
    return rows > 0 && columns > 0 ? std::optional(Size{columns, rows}) : std::nullopt;
}

/// Whether a size line would also do as the first row of the board below it.
bool fitsAsRow(const Table::Row& sizeLine, Size size) {
    return sizeLine.width == size.width && size.width <= 9 && size.height <= 9;
}

bool haveSize(Table::Rows rows, Size size) {
    return std::ssize(rows) == size.height &&
           std::ranges::all_of(rows, [&](const Table::Row& row) { return row.width == size.width; });
}

/// After a size line the head may be 1.
void renumberFromZero(Drawing& drawing) {
    if (drawing.find('0').empty()) {
        for (const Cell cell : drawing.cells()) {
            if (isSegment(drawing[cell])) {
                --drawing[cell];
            }
        }
    }
}

class Reader {
public:
    Reader(const Text& text, const Table& table, Form form) : text_(text), table_(table), form_(form) {}

    void read(const std::function<void(const Entry&)>& onBoard) const {
        const std::vector<Table::Rows> blocks = table_.blocks();
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            Table::Rows rows = blocks[i];
            if (form_ == Form::List) {
                onBoard(entryOf(rows));
                continue;
            }
            const std::optional<Size> size = sizeLineOf(rows.front());
            if (size && rows.size() == 1 && i + 1 < blocks.size() && haveSize(blocks[i + 1], *size)) {
                onBoard(sizedEntryOf(blocks[++i]));
                continue;
            }
            while (!rows.empty()) {
                onBoard(takeBoard(rows));
            }
        }
    }

private:
    /// Reads the first board of a block and drops its rows. Only size lines part boards within a block.
    Entry takeBoard(Table::Rows& block) const {
        const Table::Rows rows = std::exchange(block, {});
        const std::optional<Size> size = sizeLineOf(rows.front());
        if (!size) {
            return entryOf(rows);
        }
        const Table::Rows below = rows.subspan(1);
        if (haveSize(below, *size)) {
            return chooseReading(rows, *size);
        }
        if (std::ssize(below) > size->height && !fitsAsRow(rows.front(), *size) &&
            haveSize(below.first(size->height), *size) && sizeLineOf(below[size->height])) {
            block = below.subspan(size->height);
            return sizedEntryOf(below.first(size->height));
        }
        if (!below.empty() && below.front().width != rows.front().width) {
            throw InputError(
                Table::positionOf(rows.front()),
                {"This line gives %1 rows of %2 cells, but that is not what follows. Correct it or "
                 "remove it.",
                 size->height, size->width});
        }
        return entryOf(rows);
    }

    /// The first row fits as a size line, but may also be two cells of the board.
    Entry chooseReading(Table::Rows rows, Size size) const {
        Entry sized = sizedEntryOf(rows.subspan(1));
        if (!fitsAsRow(rows.front(), size)) {
            return sized;
        }
        Entry whole = entryOf(rows);
        if (!boardOf(whole.drawing)) {
            return sized;
        }
        if (boardOf(sized.drawing)) {
            throw InputError(
                Table::positionOf(rows.front()),
                {"This line could be the size of a board with %1 rows, or the first row of a board "
                 "with %2. Remove it if it is the size, or write the rows without separators.",
                 size.height, size.height + 1});
        }
        return whole;
    }

    Entry sizedEntryOf(Table::Rows rows) const {
        Entry entry = entryOf(rows);
        renumberFromZero(entry.drawing);
        return entry;
    }

    Entry entryOf(Table::Rows rows) const {
        const int width = rows.front().width;
        for (const Table::Row& row : rows.first(std::min<std::size_t>(rows.size(), maxSide))) {
            requireRow(row, width);
        }
        if (std::ssize(rows) > maxSide) {
            throw InputError(Table::positionOf(rows[maxSide]),
                             {"A board has at most %1 rows. Put a blank line between boards.", maxSide});
        }
        const Size size{width, static_cast<int>(rows.size())};
        Entry entry{Drawing(size), Grid<TextPosition>(size), form_};
        for (const Cell cell : AllCells(size)) {
            const char value = table_.cellsOf(rows[cell.y])[cell.x];
            entry.drawing[cell] = value == Table::blank ? empty : value;
            entry.positions[cell] = table_.positionOf(rows[cell.y], cell.x);
        }
        return entry;
    }

    void requireRow(const Table::Row& row, int width) const {
        const std::string_view allowed = form_ == Form::List ? "0123456789.#@" : "0123456789.#@ ";
        if (const std::size_t odd = table_.cellsOf(row).find_first_not_of(allowed);
            odd != std::string_view::npos) {
            const TextPosition position = table_.positionOf(row, static_cast<int>(odd));
            throw InputError(position,
                             {"'%1' is not a Snake cell. Use the digits 0 to 9, '.' for empty, '#' for a "
                              "wall or '@' for the apple.",
                              text_.excerpt(position)});
        }
        if (row.width == 0) {
            throw InputError(Table::positionOf(row),
                             {"This row has no cells. Write '.' for each empty one."});
        }
        if (row.width > maxSide) {
            throw InputError(
                table_.positionOf(row, maxSide),
                {"A row has at most %1 cells, and this one has %2. Shorten it.", maxSide, row.width});
        }
        if (row.width != width) {
            throw InputError(table_.positionOf(row, std::min(row.width, width)),
                             {"This row is %1 wide, but the first is %2 wide. Fill short rows with '.'.",
                              row.width, width});
        }
    }

    const Text& text_;
    const Table& table_;
    Form form_;
};

/// Drops each `Returns:` line, and the rows of the answer under it.
std::vector<TextLine> withoutAnswers(TextLines lines, Notes& notes) {
    std::vector<TextLine> kept;
    kept.reserve(lines.size());
    bool inAnswer = false;
    for (const TextLine& line : lines) {
        inAnswer = inAnswer && !line.afterGap;
        if (startsAnswer(trimmed(line.text))) {
            notes.push_back(skippedAnswerNote(line.start()));
            inAnswer = true;
        } else if (!inAnswer) {
            kept.push_back(line);
        }
    }
    return kept;
}

} // namespace

Notes readBoards(std::string_view bytes, const std::function<void(const Entry&)>& onBoard) {
    const Text text(bytes);
    Notes notes;
    TextLines lines = text.lines();
    const bool titled = !lines.empty() && !startsList(lines) && looksLikeTitle(lines.front().text, "");
    lines = lines.subspan(titled ? 1 : 0);
    const Form form = startsList(lines) ? Form::List : Form::Rows;
    const std::vector<TextLine> rows =
        form == Form::Rows ? withoutAnswers(lines, notes) : std::vector<TextLine>();
    const Table table = form == Form::List ? tableFromLists(text, lines, notes) : tableFromRows(rows);
    if (table.rows().empty()) {
        throw InputError({},
                         {"There is no board here. Write rows of digits and dots, such as 10.. for a snake "
                          "heading right."});
    }
    if (titled) {
        notes.insert(notes.begin(), skippedTitleNote(text, text.lines().front(), table.startsWithEmptyRow()));
    }
    Reader(text, table, form).read(onBoard);
    return notes;
}

Board requireValid(const Entry& entry, Variant variant) {
    if (std::optional<Board> board = boardOf(entry.drawing, variant)) {
        return std::move(*board);
    }
    const Fault fault = findFaults(entry.drawing, variant).front();
    throw InputError(entry.positions[fault.cells.empty() ? Cell{} : fault.cells.back()], describe(fault));
}

Variant readVariant(std::string_view names) {
    Variant variant;
    for (std::string_view name = takeWord(names); !name.empty(); name = takeWord(names)) {
        const auto found = std::ranges::find(variantNames, name, [](const auto& one) { return one.first; });
        if (found == variantNames.end()) {
            throw InputError(
                {},
                {"'%1' is not one of Snake's variants. Write wrap, solid-tail or both, with a comma between.",
                 name});
        }
        variant.*found->second = true;
    }
    return variant;
}

Phrase describeTurnBack(std::size_t number, Direction move) {
    return {"Move %1 (%2) would take this head back into its neck. Go straight, left or right.", number,
            writeMoves({move})};
}

Phrase describe(const Fault& fault) {
    switch (fault.kind) {
    case Fault::Kind::NoSnake: return {"The board has no snake. It needs at least a head 0 and a neck 1."};
    case Fault::Kind::OnlyHead:
        return {"The head has no neck, so it has no direction. Put a 1 beside the 0."};
    case Fault::Kind::MissingSegment:
        return {"Segment %1 is missing. Number the snake from 0, with no gap.", fault.segment};
    case Fault::Kind::RepeatedSegment:
        return {"Segment %1 appears %2 times. Use each digit once.", fault.segment, fault.cells.size()};
    case Fault::Kind::SegmentsApart:
        return {"Segments %1 and %2 do not share a side. Put them next to each other.", fault.segment - 1,
                fault.segment};
    case Fault::Kind::SeveralApples: break;
    }
    return {"The board has %1 apples. Keep one at most.", fault.cells.size()};
}

std::vector<Direction> readMoves(std::string_view letters) {
    std::vector<Direction> moves;
    for (const char letter : letters) {
        const std::size_t index = std::string_view("urdl").find(lowerCased(letter));
        if (index == std::string_view::npos) {
            const int place = static_cast<int>(moves.size()) + 1;
            throw InputError({1, place},
                             {"Move %1 is not a direction. Use the letters U, D, L and R.", place});
        }
        moves.push_back(static_cast<Direction>(index));
    }
    return moves;
}

} // namespace chalkgrid::snake
