#include "engine/core/written_row.h"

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
    explicit Scanner(TextLines lines) : line_(lines.begin()), end_(lines.end()), rest_(lines.front().text) {}

    /// Moves to the next character that is not among these; false at the end of the text.
    bool skip(std::string_view unwanted) {
        for (;;) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(unwanted), rest_.size()));
            if (!rest_.empty()) {
                return true;
            }
            const LineIterator next = std::ranges::next(line_);
            if (next == end_) {
                return false;
            }
            line_ = next;
            rest_ = line_->text;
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
    [[nodiscard]] TextLine line() const { return *line_; }
    [[nodiscard]] TextPosition position() const { return line().positionOf(rest_); }

private:
    LineIterator line_;
    LineIterator end_;
    std::string_view rest_;
};

void readString(Scanner& scanner, WrittenRow& row, bool first) {
    const std::size_t end = scanner.rest().find_first_of(quotes, 1);
    const TextPosition start = scanner.position();
    if (end == nowhere) {
        throw InputError(start, {"This string is never closed. Add a quote at the end of the row."_tr});
    }
    row.start(scanner.line(), start.column + 1, first);
    for (std::size_t i = 1; i < end; ++i) {
        row.addCell(scanner.rest()[i], start.column + static_cast<int>(i));
    }
    scanner.advance(end + 1);
}

class ListRows {
public:
    ListRows(const Text& text, TextLines lines) : text_(&text), scanner_(lines) {}

    bool operator()(WrittenRow& row, const NoteSink& onNote) {
        if (list_ && readInList(row)) {
            return true;
        }
        while (scanner_.skip(separators)) {
            if (!startsAnswer(scanner_.rest())) {
                scanner_.skipLabel();
                openList();
                return readInList(row);
            }
            onNote(skippedAnswerNote(scanner_.position()));
            skipAnswer();
        }
        return false;
    }

private:
    struct OpenList {
        TextPosition start;
        char closing;
        bool isEmpty = true;
    };

    void openList() {
        if (scanner_.rest().empty() || !isOpening(scanner_.rest().front())) {
            throw InputError(
                scanner_.position(),
                {"Only lists can follow a list. Remove this text, or write it as a list of strings."_tr});
        }
        list_ = OpenList{scanner_.position(), scanner_.rest().front() == '{' ? '}' : ']'};
        scanner_.advance(1);
    }

    /// False at the end of the list.
    bool readInList(WrittenRow& row) {
        if (!scanner_.skip(separators)) {
            throw InputError(list_->start,
                             {"This list is never closed. Add '%1' after its last row."_tr, list_->closing});
        }
        if (scanner_.rest().front() == list_->closing) {
            if (list_->isEmpty) {
                throw InputError(list_->start,
                                 {"This list is empty. Put the board's rows in it, each in quotes."_tr});
            }
            scanner_.advance(1);
            list_.reset();
            return false;
        }
        if (!isQuote(scanner_.rest().front())) {
            throw InputError(scanner_.position(),
                             {"Found '%1' in a list. Put each row in quotes, and end with '%2'."_tr,
                              text_->excerpt(scanner_.position()), list_->closing});
        }
        readString(scanner_, row, std::exchange(list_->isEmpty, false));
        return true;
    }

    void skipAnswer() {
        scanner_.advance(std::string_view("returns").size());
        if (scanner_.skip(" \t:") && isOpening(scanner_.rest().front())) {
            openList();
            for (WrittenRow ignored; list_;) {
                readInList(ignored);
            }
        } else {
            scanner_.advance(scanner_.rest().size());
        }
    }

    const Text* text_;
    Scanner scanner_;
    std::optional<OpenList> list_;
};

} // namespace

bool startsAnswer(std::string_view text) {
    constexpr std::string_view word = "returns";
    return equalsIgnoringCase(text.substr(0, word.size()), word);
}

Note skippedAnswerNote(TextPosition position) {
    return {position, {"Skipped the answer that was pasted with this board."_tr}};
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

RowSource rowsInLists(const Text& text, TextLines lines) {
    return ListRows(text, lines);
}

} // namespace chalkgrid
