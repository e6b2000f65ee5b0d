#include "engine/core/table.h"
#include "engine/snake/notation.h"

#include <utility>

namespace chalkgrid::snake {
namespace {

/// The rows and columns that a line of two numbers would announce.
std::optional<Size> sizeLineOf(const WrittenRow& row) {
    const auto [rows, columns] = twoNumbersOf(row.line()).value_or(std::pair(0, 0));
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
    Reader(const Text& text, Table& table, Form form) : text_(text), table_(table), form_(form) {}

    void read(const std::function<void(const Entry&)>& onBoard) const {
        for (Table::Rows later = table_.rows(); !later.empty();) {
            Table::Rows rows = takeBlock(later);
            if (form_ == Form::List) {
                onBoard(entryOf(rows));
                continue;
            }
            const std::optional<Size> size = sizeLineOf(table_.written(rows.front()));
            if (Table::Rows afterNext = later;
                size && rows.size() == 1 && !later.empty() && haveSize(takeBlock(afterNext), *size)) {
                onBoard(sizedEntryOf(takeBlock(later)));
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
        const std::optional<Size> size = sizeLineOf(table_.written(rows.front()));
        if (!size) {
            return entryOf(rows);
        }
        const Table::Rows below = rows.subspan(1);
        if (haveSize(below, *size)) {
            return chooseReading(rows, *size);
        }
        if (std::ssize(below) > size->height && !fitsAsRow(rows.front(), *size) &&
            haveSize(below.first(size->height), *size) && sizeLineOf(table_.written(below[size->height]))) {
            block = below.subspan(size->height);
            return sizedEntryOf(below.first(size->height));
        }
        if (!below.empty() && below.front().width != rows.front().width) {
            throw InputError(
                table_.written(rows.front()).position(),
                {"This line gives the size %1 by %2, but that is not what follows. Correct it or remove it."_tr,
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
                table_.written(rows.front()).position(),
                {"This line could be the size of a board %1 high, or the first row of a board %2 high. Remove it if it is the size, or write the rows without separators."_tr,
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
            requireRow(table_.written(row), width);
        }
        if (std::ssize(rows) > maxSide) {
            throw InputError(table_.written(rows[maxSide]).position(),
                             {"A board has at most %1 rows. Put a blank line between boards."_tr, maxSide});
        }
        const Size size{width, static_cast<int>(rows.size())};
        Entry entry{Drawing(size), Grid<TextPosition>(size), form_};
        for (const Cell cell : AllCells(size)) {
            const WrittenRow& row = table_.written(rows[cell.y]);
            const char value = row.cells()[cell.x];
            entry.drawing[cell] = value == WrittenRow::blank ? empty : value;
            entry.positions[cell] = row.positionOf(cell.x);
        }
        return entry;
    }

    void requireRow(const WrittenRow& row, int firstWidth) const {
        const std::string_view allowed = form_ == Form::List ? "0123456789.#@" : "0123456789.#@ ";
        if (const std::size_t odd = row.cells().find_first_not_of(allowed); odd != std::string_view::npos) {
            const TextPosition position = row.positionOf(static_cast<int>(odd));
            throw InputError(position,
                             {"'%1' is not a Snake cell. Use the digits 0 to 9, '.' for empty, '#' for a "
                              "wall or '@' for the apple."_tr,
                              text_.excerpt(position)});
        }
        const int width = static_cast<int>(row.cells().size());
        if (width == 0) {
            throw InputError(row.position(), {"This row has no cells. Write '.' for each empty one."_tr});
        }
        if (width > maxSide) {
            throw InputError(
                row.positionOf(maxSide),
                {"A row has at most %1 cells, and this one has %2. Shorten it."_tr, maxSide, width});
        }
        if (width != firstWidth) {
            throw InputError(row.positionOf(std::min(width, firstWidth)),
                             {"This row is %1 wide, but the first is %2 wide. Fill short rows with '.'."_tr,
                              width, firstWidth});
        }
    }

    const Text& text_;
    Table& table_;
    Form form_;
};

bool startsAnswerLine(const TextLine& line) {
    return startsAnswer(trimmed(line.text));
}

/// Drops each `Returns:` line, and the rows of the answer under it.
bool isNoAnswer(TextLine& line, bool afterAnswer) {
    return !startsAnswerLine(line) && (line.afterGap || !afterAnswer);
}

} // namespace

Notes readBoards(std::string_view bytes, const std::function<void(const Entry&)>& onBoard) {
    Notes notes;
    readBoards(bytes, onBoard, appendingTo(notes));
    return notes;
}

void readBoards(std::string_view bytes, const std::function<void(const Entry&)>& onBoard,
                const NoteSink& onNote) {
    const Text text(bytes);
    TextLines lines = text.lines();
    const bool titled = !lines.empty() && !startsList(lines) && looksLikeTitle(lines.front().text, "");
    lines.advance(titled ? 1 : 0);
    const Form form = startsList(lines) ? Form::List : Form::Rows;
    const TextLines fromFirstAnswer(
        form == Form::Rows ? std::ranges::find_if(lines, startsAnswerLine) : lines.end(), lines.end());
    const RowSource rows = form == Form::List
                               ? rowsInLists(text, lines)
                               : rowsInLines(fromFirstAnswer.empty() ? lines : sieved(lines, isNoAnswer));
    if (titled) {
        onNote(skippedTitleNote(text, text.lines().front(), startsWithEmptyRow(rows)));
    }
    for (const TextLine& line : fromFirstAnswer) {
        if (startsAnswerLine(line)) {
            onNote(skippedAnswerNote(line.start()));
        }
    }
    Table table(rows, onNote);
    if (table.rows().empty()) {
        throw InputError({},
                         {"There is no board here. Write rows of digits and dots, such as 10.. for a snake "
                          "heading right."_tr});
    }
    Reader(text, table, form).read(onBoard);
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
                {"'%1' is not one of Snake's variants. Write wrap, solid-tail or both, with a comma between."_tr,
                 name});
        }
        variant.*found->second = true;
    }
    return variant;
}

Phrase describeTurnBack(std::size_t number, Direction move) {
    return {"Move %1 (%2) would take this head back into its neck. Go straight, left or right."_tr, number,
            writeMoves({move})};
}

Phrase describe(const Fault& fault) {
    switch (fault.kind) {
    case Fault::Kind::NoSnake: return {"The board has no snake. It needs at least a head 0 and a neck 1."_tr};
    case Fault::Kind::OnlyHead:
        return {"The head has no neck, so it has no direction. Put a 1 beside the 0."_tr};
    case Fault::Kind::MissingSegment:
        return {"Segment %1 is missing. Number the snake from 0, with no gap."_tr, fault.segment};
    case Fault::Kind::RepeatedSegment:
        return {"Segment %1 appears %2 times. Use each digit once."_tr, fault.segment, fault.cells.size()};
    case Fault::Kind::SegmentsApart:
        return {"Segments %1 and %2 do not share a side. Put them next to each other."_tr, fault.segment - 1,
                fault.segment};
    case Fault::Kind::SeveralApples: break;
    }
    return {"The board has %1 apples. Keep one at most."_tr, fault.cells.size()};
}

std::vector<Direction> readMoves(std::string_view letters) {
    std::vector<Direction> moves;
    for (const char letter : letters) {
        const std::size_t index = std::string_view("urdl").find(lowerCased(letter));
        if (index == std::string_view::npos) {
            const int place = static_cast<int>(moves.size()) + 1;
            throw InputError({1, place},
                             {"Move %1 is not a direction. Use the letters U, D, L and R."_tr, place});
        }
        moves.push_back(static_cast<Direction>(index));
    }
    return moves;
}

} // namespace chalkgrid::snake
