#include "engine/core/table.h"

namespace chalkgrid {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view quotes = "\"'`";

bool isQuote(char character) {
    return quotes.find(character) != nowhere;
}

bool isOpening(char character) {
    return character == '{' || character == '[';
}

/// Walks the characters of many lines as one text.
class Scanner {
public:
    explicit Scanner(TextLines lines) : lines_(lines), rest_(lines.front().text) {}

    /// Moves to the next character that is not among these; false at the end of the text.
    bool skip(std::string_view unwanted) {
        for (;;) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(unwanted), rest_.size()));
            if (!rest_.empty() || lines_.size() == 1) {
                return !rest_.empty();
            }
            lines_ = lines_.subspan(1);
            rest_ = lines_.front().text;
        }
    }

    /// Passes `0)` or `String[] board =`, which stand before a list where it was copied from.
    void skipLabel() {
        if (rest_.empty() || isOpening(rest_.front())) {
            return;
        }
        const std::size_t end = rest_.find_first_of(")=\"'`");
        if (end != nowhere && (rest_[end] == '=' || (rest_[end] == ')' && isDigits(rest_.substr(0, end))))) {
            advance(end + 1);
            skip(" \t");
        }
    }

    void advance(std::size_t count) { rest_.remove_prefix(count); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] const TextLine& line() const { return lines_.front(); }
    [[nodiscard]] TextPosition position() const { return line().positionOf(rest_); }

private:
    TextLines lines_;
    std::string_view rest_;
};

void readString(Scanner& scanner, Table& table, bool first) {
    const std::size_t end = scanner.rest().find_first_of(quotes, 1);
    const TextPosition start = scanner.position();
    if (end == nowhere) {
        throw InputError(start, {"This string is never closed. Add a quote at the end of the row."});
    }
    table.startRow(scanner.line(), start.column + 1, first);
    for (std::size_t i = 1; i < end; ++i) {
        table.addCell(scanner.rest()[i], start.column + static_cast<int>(i));
    }
    scanner.advance(end + 1);
}

void readList(const Text& text, Scanner& scanner, Table& table) {
    const TextPosition start = scanner.position();
    if (scanner.rest().empty() || !isOpening(scanner.rest().front())) {
        throw InputError(
            start, {"Only lists can follow a list. Remove this text, or write it as a list of strings."});
    }
    const char closing = scanner.rest().front() == '{' ? '}' : ']';
    scanner.advance(1);
    for (bool first = true; scanner.skip(separators); first = false) {
        if (scanner.rest().front() == closing) {
            if (first) {
                throw InputError(start, {"This list is empty. Put the board's rows in it, each in quotes."});
            }
            scanner.advance(1);
            return;
        }
        if (!isQuote(scanner.rest().front())) {
            throw InputError(scanner.position(),
                             {"Found '%1' in a list. Put each row in quotes, and end with '%2'.",
                              text.excerpt(scanner.position()), closing});
        }
        readString(scanner, table, first);
    }
    throw InputError(start, {"This list is never closed. Add '%1' after its last row.", closing});
}

void skipAnswer(const Text& text, Scanner& scanner) {
    scanner.advance(std::string_view("returns").size());
    if (scanner.skip(" \t:") && isOpening(scanner.rest().front())) {
        Table ignored;
        readList(text, scanner, ignored);
    } else {
        scanner.advance(scanner.rest().size());
    }
}

} // namespace

bool startsAnswer(std::string_view text) {
    constexpr std::string_view word = "returns";
    return equalsIgnoringCase(text.substr(0, word.size()), word);
}

Note skippedAnswerNote(TextPosition position) {
    return {position, {"Skipped the answer that was pasted with this board."}};
}

bool startsList(TextLines lines) {
    if (lines.empty()) {
        return false;
    }
    Scanner scanner(lines);
    scanner.skip(" \t");
    scanner.skipLabel();
    if (scanner.rest().empty() || !isOpening(scanner.rest().front())) {
        return false;
    }
    scanner.advance(1);
    // "[Week three]" is a title.
    return !scanner.skip(" \t") || isQuote(scanner.rest().front()) ||
           !looksLikeTitle(scanner.rest().substr(0, scanner.rest().find_first_of("]}")), "xo");
}

Table tableFromLists(const Text& text, TextLines lines, Notes& notes) {
    Table table;
    Scanner scanner(lines);
    while (scanner.skip(separators)) {
        if (startsAnswer(scanner.rest())) {
            notes.push_back(skippedAnswerNote(scanner.position()));
            skipAnswer(text, scanner);
        } else {
            scanner.skipLabel();
            readList(text, scanner, table);
        }
    }
    return table;
}

} // namespace chalkgrid
