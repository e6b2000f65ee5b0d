#include "engine/record/value.h"

#include <algorithm>

namespace chalkgrid::record {
namespace {

using Kind = Value::Kind;

/// Students size their arrays for the exercise's largest board, or more.
constexpr std::size_t roomySide = 10;

std::size_t lengthOf(const Value& value) {
    return value.kind == Kind::Text ? value.text.size() : value.kind == Kind::List ? value.items.size() : 0;
}

void writeQuoted(std::string& out, std::string_view text, char quote) {
    out += quote;
    for (const char character : text) {
        if (character == '\n' || character == '\t' || character == '\r' || character == '\0') {
            out += character == '\n' ? "\\n" : character == '\t' ? "\\t" : character == '\r' ? "\\r" : "\\0";
        } else {
            out += character > 0 && character < ' ' ? '?' : character;
        }
    }
    out += quote;
}

void writeValue(std::string& out, const Value& value, Syntax syntax, std::size_t most) {
    switch (value.kind) {
    case Kind::Integer: out += std::to_string(*value.number); return;
    case Kind::Character:
        if (*value.number < 0 || *value.number > '~') {
            out += std::to_string(*value.number);
        } else {
            writeQuoted(out, std::string(1, static_cast<char>(*value.number)), '\'');
        }
        return;
    case Kind::Text: writeQuoted(out, value.isCut ? value.text + "…" : value.text, syntax.quote); return;
    case Kind::Other: out += value.text; return;
    case Kind::List:
    case Kind::Record: break;
    }
    const std::string_view brackets = value.text.size() < 2 ? "[]" : std::string_view(value.text);
    out += brackets.substr(0, brackets.size() - 1);
    std::size_t i = 0;
    for (; i < value.items.size() && out.size() < most; ++i) {
        out += i > 0 ? ", " : "";
        if (i < value.keys.size()) {
            out += value.keys[i] + ": ";
        }
        writeValue(out, *value.items[i], syntax, most);
    }
    if (i < value.items.size() || value.isCut) {
        out += i > 0 ? ", …" : "…";
    }
    out += brackets.back();
}

std::string cellText(const Value& row, std::size_t index) {
    if (index >= lengthOf(row)) {
        return {};
    }
    const ValuePtr item = row.kind == Kind::Text ? characterValue(row.text[index]) : row.items[index];
    if (item->kind == Kind::Character && *item->number >= ' ' && *item->number <= '~') {
        return {static_cast<char>(*item->number)};
    }
    return item->kind == Kind::Text ? item->text : written(*item, Syntax(), 12);
}

} // namespace

ValuePtr integerValue(long long number) {
    // An ocean is thousands of these, at every step.
    constexpr long long least = -1;
    static const std::vector<ValuePtr> small = [] {
        std::vector<ValuePtr> values;
        for (long long each = least; each < 256; ++each) {
            values.push_back(std::make_shared<Value>(Value{Kind::Integer, {}, each}));
        }
        return values;
    }();
    return number >= least && number < least + std::ssize(small)
               ? small[number - least]
               : std::make_shared<Value>(Value{Kind::Integer, {}, number});
}

ValuePtr characterValue(long long code) {
    return std::make_shared<Value>(Value{Kind::Character, {}, code});
}

std::string written(const Value& value, Syntax syntax, std::size_t mostBytes) {
    std::string out;
    writeValue(out, value, syntax, mostBytes);
    return out;
}

bool sameValue(const Value& a, const Value& b) {
    return &a == &b || (a.kind == b.kind && a.text == b.text && a.number == b.number && a.keys == b.keys &&
                        std::ranges::equal(a.items, b.items, [](const ValuePtr& x, const ValuePtr& y) {
                            return sameValue(*x, *y);
                        }));
}

bool hasRowsOfBoard(const Value& value, Size board) {
    const auto height = static_cast<std::size_t>(board.height);
    const auto width = static_cast<std::size_t>(board.width);
    if (value.kind != Kind::List || value.items.size() < height) {
        return false;
    }
    const auto rowsAre = [&](const auto& fits) {
        return std::all_of(value.items.begin(), value.items.begin() + board.height,
                           [&](const ValuePtr& row) { return fits(*row); });
    };
    const auto isLetters = [](const Value& row) {
        return row.kind == Kind::Text || (!row.items.empty() && row.items[0]->kind == Kind::Character);
    };
    const auto roomOf = [](const Value& row) {
        return row.kind == Kind::Text && row.number ? static_cast<std::size_t>(*row.number) : lengthOf(row);
    };
    // A row of letters may have room for its NUL or its line end.
    const auto isRow = [&](const Value& row) {
        return lengthOf(row) == width || roomOf(row) == width || (isLetters(row) && roomOf(row) == width + 1);
    };
    return (value.items.size() == height && rowsAre(isRow)) ||
           rowsAre([&](const Value& row) { return row.kind == Kind::Text && row.text.size() == width; }) ||
           (value.items.size() >= roomySide &&
            rowsAre([&](const Value& row) { return roomOf(row) >= std::max(roomySide, width); }));
}

bool mayBeFlatBoard(const Value& value, Size board) {
    const std::size_t length = value.kind == Kind::Text && value.number ? *value.number : lengthOf(value);
    const auto area = static_cast<std::size_t>(board.area());
    return value.kind == Kind::Other ? !value.number
                                     : value.isCut || length == area || length == area + 1 ||
                                           length >= std::max(area, roomySide * roomySide);
}

bool hasShapeOfBoard(const Value& value, Size board) {
    return hasRowsOfBoard(value, board) || (lengthOf(value) == static_cast<std::size_t>(board.area()) &&
                                            (value.kind == Kind::Text || value.items[0]->items.empty()));
}

std::optional<Grid<std::string>> onBoard(const Value& value, Size board) {
    if (!hasShapeOfBoard(value, board)) {
        return std::nullopt;
    }
    const bool hasRows = hasRowsOfBoard(value, board);
    Grid<std::string> texts(board);
    for (const Cell cell : texts.cells()) {
        texts[cell] = hasRows ? cellText(*value.items[cell.y], cell.x) : cellText(value, board.indexOf(cell));
    }
    return texts;
}

} // namespace chalkgrid::record
