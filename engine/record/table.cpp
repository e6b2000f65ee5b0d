#include "engine/record/table.h"

#include "engine/core/text.h"

namespace chalkgrid::record {
namespace {

/// Of a key such as (1, 2), [1, 2] or {first: 1, second: 2}.
std::optional<Cell> indexInKey(std::string_view key) {
    if (key.size() < 6 || key.size() > 48 || key.find_first_of("'\"") != std::string_view::npos) {
        return std::nullopt;
    }
    std::vector<int> numbers;
    for (const std::string_view word : wordsOf(key, 8, " ,:()[]{}")) {
        if (const std::optional<int> number = integerOf(word); number && std::abs(*number) < 1 << 20) {
            numbers.push_back(*number);
        }
    }
    return numbers.size() == 2 ? std::optional(Cell{numbers[1], numbers[0]}) : std::nullopt;
}

int roomOf(const Value& value) {
    return std::max(value.length(), value.room);
}

bool isLetters(const Value& row) {
    return row.kind == Value::Kind::Text ||
           (!row.items.empty() && row.items[0]->kind == Value::Kind::Character);
}

std::vector<std::string_view> cellsOfLine(std::string_view line, std::size_t width) {
    std::vector<std::string_view> cells = wordsOf(line, width + 1);
    if (cells.size() != width) {
        cells.clear();
        for (std::size_t x = 0; x < width && line.size() == width; ++x) {
            cells.push_back(line.substr(x, 1));
        }
    }
    return cells;
}

} // namespace

Size extentOf(const Value& table) {
    Size extent;
    for (const std::string& key : table.keys) {
        const std::optional<Cell> index = indexInKey(key);
        if (!index) {
            return {};
        }
        extent = {std::max(extent.width, index->x + 1), std::max(extent.height, index->y + 1)};
    }
    if (table.kind == Value::Kind::List) {
        for (const ValuePtr& row : table.items) {
            extent.width = std::max(extent.width, roomOf(*row));
        }
        extent.height = extent.width > 0 ? roomOf(table) : 0;
    }
    return extent;
}

bool isFlat(const Value& value) {
    return value.kind != Value::Kind::Record && std::ranges::none_of(value.items, [](const ValuePtr& item) {
               return item->kind == Value::Kind::List || roomOf(*item) > 1;
           });
}

ValuePtr itemAt(const Value& table, Cell index) {
    if (table.kind == Value::Kind::Record) {
        const auto key = std::ranges::find(table.keys, index, indexInKey);
        return key == table.keys.end() ? nullptr : table.items[key - table.keys.begin()];
    }
    const ValuePtr row = table.item(index.y);
    return row ? row->item(index.x) : nullptr;
}

std::string cellText(const ValuePtr& item) {
    if (!item || (item->kind == Value::Kind::Character && item->number == 0)) {
        return {};
    }
    if (item->kind == Value::Kind::Character && *item->number >= ' ' && *item->number <= '~') {
        return {static_cast<char>(*item->number)};
    }
    return item->kind == Value::Kind::Text ? item->text : written(*item, Syntax(), 12);
}

bool fitsExactly(const Value& table, Size board) {
    const Size extent = extentOf(table);
    return extent == board || (table.kind == Value::Kind::List &&
                               extent == Size{board.width + 1, board.height} && isLetters(*table.items[0]));
}

bool holds(const Value& table, Placement placement, const CellTexts& cells) {
    for (const Cell cell : cells.cells()) {
        const Cell index = placement.indexOf(cell);
        const ValuePtr item = itemAt(table, index);
        const ValuePtr row = item ? nullptr : table.item(index.y);
        const bool isUnrecorded = !item && cell != Cell{} && (row ? row->isCut : table.isCut);
        if (!isUnrecorded && cellText(item) != cells[cell]) {
            return false;
        }
    }
    return true;
}

bool holdsOnlyTurned(const Value& table, CellTexts cells) {
    for (int turn = 0; turn < 8; ++turn) {
        if (fitsExactly(table, cells.size()) && holds(table, {}, cells)) {
            return turn > 0;
        }
        cells = transformed(cells, turn == 3 ? Symmetry::MirrorLeftRight : Symmetry::RotateClockwise);
    }
    return false;
}

bool isRowOf(const Value& row, const CellTexts& cells, int y) {
    const int width = cells.size().width;
    bool isSame = row.length() == width || (row.length() == width + 1 && row.text.ends_with('\n'));
    for (int x = 0; x < width && isSame; ++x) {
        isSame = cellText(row.item(x)) == cells[{x, y}];
    }
    return isSame;
}

bool isTableOfSteps(const Value& table) {
    const auto isShort = [](const ValuePtr& item) {
        return item->kind == Value::Kind::Integer && std::abs(*item->number) <= 2;
    };
    return !table.items.empty() && std::ranges::all_of(table.items, [&](const ValuePtr& step) {
        return step->items.size() == 2 && std::ranges::all_of(step->items, isShort) &&
               (step->items[0]->number != 0 || step->items[1]->number != 0);
    });
}

bool mayBeFlatBoard(const Value& value, Size board) {
    constexpr int roomy = 100;
    const int room = roomOf(value);
    return value.kind == Value::Kind::Other
               ? !value.number
               : (value.isCut && value.room == 0) || room == board.area() || room == board.area() + 1 ||
                     room >= std::max(board.area(), roomy);
}

CellTexts onBoard(const Value& value, Placement placement, Size board) {
    const bool isOneList = isFlat(value) && !fitsExactly(value, board);
    CellTexts texts(board);
    for (const Cell cell : texts.cells()) {
        texts[cell] = cellText(
            isOneList ? value.item(placement.stride > 0 ? placement.itemOf(cell) : board.indexOf(cell))
                      : itemAt(value, placement.indexOf(cell)));
    }
    return texts;
}

ValuePtr cutToBoard(const ValuePtr& table, Placement placement, Size board) {
    const Cell end = placement.indexOf({board.width, board.height});
    const Size extent = table->kind == Value::Kind::List ? extentOf(*table) : Size();
    // A border is part of the plan, and worth seeing.
    if (extent.height <= end.y + 2 && extent.width <= end.x + 2) {
        return table;
    }
    const auto part = [](const Value& whole, int from, int to) {
        Value cut{.kind = whole.kind, .text = whole.text, .identity = whole.identity};
        const int length = whole.length();
        if (whole.kind == Value::Kind::Text) {
            cut.text = whole.text.substr(std::min(from, length), to - from);
        } else if (whole.kind == Value::Kind::List) {
            cut.items = {whole.items.begin() + std::min(from, length),
                         whole.items.begin() + std::min(to, length)};
        }
        cut.isCut = whole.isCut && length < to;
        return cut;
    };
    Value cut = part(*table, placement.origin.y, end.y);
    for (ValuePtr& row : cut.items) {
        row = row->length() > 0 ? std::make_shared<Value>(part(*row, placement.origin.x, end.x)) : row;
    }
    return std::make_shared<Value>(std::move(cut));
}

std::optional<CellTexts> boardIn(std::string_view text, Size size, std::size_t from) {
    CellTexts board(size);
    for (std::size_t start = 0, y = 0; start < text.size() && size.area() > 0;) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::vector<std::string_view> cells = cellsOfLine(text.substr(start, end - start), size.width);
        for (std::size_t x = 0; x < cells.size(); ++x) {
            board[{static_cast<int>(x), static_cast<int>(y)}] = cells[x];
        }
        y = cells.empty() ? 0 : (y + 1) % size.height;
        if (!cells.empty() && y == 0 && end >= from) {
            return board;
        }
        start = end + 1;
    }
    return std::nullopt;
}

} // namespace chalkgrid::record
