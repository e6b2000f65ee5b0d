#include "engine/core/encoding.h"
#include "engine/core/text.h"
#include "engine/grid/notation.h"

#include <span>

namespace chalkgrid::grid {
namespace {

constexpr std::string_view blanks = " \t\n";

/// Its functions take and give views into the one text, so that each has a line and a column.
class BoardReader {
public:
    BoardReader(const Form& form, std::string_view text) : form_(form), text_(text) {}

    /// Whether the text began as the form's input does.
    bool hasMatchedHeader = false;

    Board readInput() {
        const std::vector<Part> parts = partsOf(form_);
        const auto board = std::ranges::find(parts, Part::Kind::Board, &Part::kind);
        values_ = form_.leastValues();
        std::string_view rest = text_;
        if (std::any_of(parts.begin(), board, hasWords)) {
            const std::span header(parts.begin(), board);
            if (!mayBeBlank(header) || !match(header, rest)) {
                rest = text_.substr(std::min(text_.size(), text_.find_first_not_of(blanks)));
                if (!match(header, rest)) {
                    throw expectedInput(rest);
                }
            }
            hasMatchedHeader = true;
        }
        if (std::any_of(board + 1, parts.end(), hasWords)) {
            rest = withoutFooter({board + 1, parts.end()}, rest);
        }
        const Grid<int> pieces = readRows(rest);
        const auto require = [&](const std::optional<Said>& said, int found, Translatable pattern) {
            if (said && said->number != found) {
                throw InputError(positionOf(said->place), {pattern, said->number, found});
            }
        };
        require(rows_, pieces.size().height, "This says that the number of rows is %1, but it is %2."_tr);
        require(columns_, pieces.size().width,
                "This says that the number of columns is %1, but it is %2."_tr);
        return {pieces, values_};
    }

    [[nodiscard]] Grid<int> readRows(std::string_view text) const {
        const std::string_view unwanted = form_.keepsSpaces() ? "\n" : blanks;
        text = trimmed(text, unwanted);
        if (text.empty()) {
            throw InputError(positionOf(text),
                             form_.numbers
                                 ? Phrase("There is no board here. Write rows of whole numbers."_tr)
                                 : Phrase("There is no board here. Write rows of %1."_tr, pieceList()));
        }
        std::vector<int> pieces;
        Size size;
        for (; !text.empty(); ++size.height) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(text.size(), line.size() + 1));
            const std::vector<std::string_view> cells = splitRow(form_, line);
            if (size.height == maxSide || cells.size() > maxSide) {
                throw InputError(positionOf(line),
                                 {"A board has at most %1 rows and %1 columns."_tr, maxSide});
            }
            if (cells.empty()) {
                throw InputError(positionOf(line),
                                 {"This row is blank. Give one board, with no gap in it."_tr});
            }
            for (const std::string_view cell : cells) {
                pieces.push_back(pieceOf(cell));
            }
            if (size.height > 0 && std::ssize(cells) != size.width) {
                throw InputError(positionOf(line), {"This row is %1 wide, but the first is %2 wide."_tr,
                                                    cells.size(), size.width});
            }
            size.width = static_cast<int>(cells.size());
        }
        Grid<int> grid(size);
        for (const Cell cell : grid.cells()) {
            grid[cell] = pieces[size.indexOf(cell)];
        }
        return grid;
    }

private:
    struct Said {
        int number;
        std::string_view place;
    };

    static bool hasWords(const Part& part) { return !trimmed(part.text, blanks).empty(); }

    /// Whether a blank line may be an empty text, and so cannot be passed over.
    [[nodiscard]] bool mayBeBlank(std::span<const Part> parts) const {
        return std::ranges::any_of(parts, [this](const Part& part) {
            return part.kind == Part::Kind::Parameter &&
                   form_.parameters[part.parameter].least() == Value(Letters());
        });
    }

    [[nodiscard]] TextPosition positionOf(std::string_view part) const {
        const std::string_view before = text_.substr(0, part.data() - text_.data());
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        return {static_cast<int>(std::ranges::count(before, '\n')) + 1, static_cast<int>(widthOf(line)) + 1};
    }

    [[nodiscard]] std::string pieceList() const {
        std::string list;
        for (const Piece& piece : form_.palette) {
            list += (list.empty() ? "\"" : ", \"") + piece.text + '"';
        }
        return list;
    }

    [[nodiscard]] int pieceOf(std::string_view cell) const {
        if (const std::optional<int> piece = form_.pieceWritten(cell)) {
            return *piece;
        }
        throw InputError(
            positionOf(cell),
            form_.numbers ? Phrase("\"%1\" is not a whole number from %2 to %3."_tr, columnsOf(cell, 0, 20),
                                   form_.numbers->least, form_.numbers->most)
                          : Phrase("\"%1\" is not a piece. Use %2."_tr, columnsOf(cell, 0, 20), pieceList()));
    }

    static Phrase valuesOf(const Parameter& parameter) {
        const auto [least, most] = parameter.range;
        std::string letters;
        std::optional<Phrase> choices;
        for (const std::string& choice : parameter.choices) {
            letters += choice;
            choices = choices ? Phrase("%1 or %2"_tr, *choices, choice) : Phrase("%1"_tr, choice);
        }
        const std::string& name = parameter.name;
        return parameter.kind == Parameter::Kind::Place
                   ? Phrase("{%1} is a row and a column, from %2."_tr, name, parameter.countsFrom)
               : parameter.kind == Parameter::Kind::Text
                   ? Phrase("{%1} is %2 to %3 of the letters %4."_tr, name, least, most, letters)
               : choices ? Phrase("{%1} is %2."_tr, name, *choices)
                         : Phrase("{%1} is %2 to %3."_tr, name, least, most);
    }

    [[nodiscard]] InputError expectedInput(std::string_view at) const {
        std::string shape;
        for (const char letter : trimmed(form_.input, blanks)) {
            shape += letter == '\n' ? std::string(" / ") : std::string(1, letter);
        }
        Phrase cause("This does not fit the input, whose lines are: %1."_tr, shape);
        for (const Parameter& parameter : form_.parameters) {
            cause = Phrase("%1 %2"_tr, cause, valuesOf(parameter));
        }
        return {positionOf(at), cause};
    }

    static std::size_t skipSpaces(std::string_view& text) {
        const std::size_t count = std::min(text.size(), text.find_first_not_of(" \t"));
        text.remove_prefix(count);
        return count;
    }

    /// A space stands for any run of them. A line may have more at its end, and the text may end early.
    static bool matchLiteral(std::string_view literal, std::string_view& text) {
        while (!literal.empty()) {
            const bool wantsGap = skipSpaces(literal) > 0;
            if (wantsGap || literal.starts_with('\n')) {
                if (skipSpaces(text) == 0 && !text.empty() && !literal.starts_with('\n')) {
                    return false;
                }
            }
            if (!literal.empty() && text.starts_with(literal.front())) {
                text.remove_prefix(1);
            } else if (!literal.empty() && !(text.empty() && literal.front() == '\n')) {
                return false;
            }
            literal.remove_prefix(literal.empty() ? 0 : 1);
        }
        return true;
    }

    static std::optional<int> takeNumber(std::string_view& text, Range range) {
        skipSpaces(text);
        const std::string_view digits =
            text.substr(0, text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0));
        const std::optional<int> number = integerOf(digits);
        if (!number || !range.contains(*number)) {
            return std::nullopt;
        }
        text.remove_prefix(digits.size());
        return number;
    }

    static std::optional<Value> takeValue(const Parameter& parameter, std::string_view& text) {
        if (parameter.kind == Parameter::Kind::Text) {
            const Letters letters = parameter.takeLetters(text);
            return parameter.range.contains(static_cast<int>(letters.size())) ? std::optional<Value>(letters)
                                                                              : std::nullopt;
        }
        if (const int from = parameter.countsFrom; parameter.kind == Parameter::Kind::Place) {
            const Range any{from, from + maxSide - 1};
            const std::optional<int> row = takeNumber(text, any);
            const std::optional<int> column = row ? takeNumber(text, any) : std::nullopt;
            return column ? std::optional<Value>(Cell{*column - from, *row - from}) : std::nullopt;
        }
        if (parameter.choices.empty()) {
            return takeNumber(text, parameter.range);
        }
        std::optional<Value> value;
        std::size_t length = 0;
        for (int i = 0; const std::string& choice : parameter.choices) {
            if (text.starts_with(choice) && choice.size() > length) {
                value = i;
                length = choice.size();
            }
            ++i;
        }
        text.remove_prefix(length);
        return value;
    }

    bool matchValue(const Part& part, std::string_view& text) {
        if (part.kind == Part::Kind::Parameter) {
            const std::optional<Value> value = takeValue(form_.parameters[part.parameter], text);
            values_[part.parameter] = value.value_or(values_[part.parameter]);
            return value.has_value();
        }
        skipSpaces(text);
        const std::string_view place = text;
        const std::optional<int> number = takeNumber(text, {-maxNumber, maxNumber});
        (part.kind == Part::Kind::Rows ? rows_ : columns_) = Said{number.value_or(0), place};
        return number.has_value();
    }

    bool match(std::span<const Part> parts, std::string_view& text) {
        return std::ranges::all_of(parts, [&](const Part& part) {
            return part.kind == Part::Kind::Literal ? matchLiteral(part.text, text) : matchValue(part, text);
        });
    }

    /// From there, the text has as many line ends as `like`.
    static std::size_t startOfLastLines(std::string_view text, std::string_view like) {
        std::size_t start = text.size();
        for (auto lines = std::ranges::count(like, '\n'); lines > 0 && start > 0; --lines) {
            const std::size_t end = text.rfind('\n', start - 1);
            start = end == std::string::npos ? 0 : end;
        }
        return start;
    }

    /// The footer has a known number of lines, and may begin in the board's last.
    std::string_view withoutFooter(std::span<const Part> parts, std::string_view text) {
        const std::string_view footer(parts.front().text.data(), form_.input.data() + form_.input.size());
        if (const std::size_t start = startOfLastLines(text, footer); mayBeBlank(parts)) {
            if (std::string_view rest = text.substr(start); match(parts, rest) && rest.empty()) {
                return text.substr(0, start);
            }
        }
        text = text.substr(0, text.find_last_not_of(blanks) + 1);
        const std::size_t start = startOfLastLines(text, footer.substr(0, footer.find_last_not_of(blanks)));
        constexpr std::size_t longestSuffix = 2000;
        const std::size_t reach = trimmed(footer.substr(0, footer.find('\n'))).empty() ? 0 : longestSuffix;
        std::string_view furthest = text.substr(start);
        for (std::size_t back = 0; back <= std::min(reach, start); ++back) {
            std::string_view rest = text.substr(start - back);
            if (match(parts, rest) && rest.empty()) {
                return text.substr(0, start - back);
            }
            furthest = back == 0 ? rest : furthest;
        }
        throw expectedInput(furthest);
    }

    const Form& form_;
    std::string_view text_;
    Values values_;
    std::optional<Said> rows_;
    std::optional<Said> columns_;
};

std::string withLineFeeds(std::string text) {
    for (const std::string_view separator : {"\u2028", "\u2029"}) {
        for (std::size_t at = 0; (at = text.find(separator, at)) != std::string::npos;) {
            text.replace(at, separator.size(), "\r\r\n");
        }
    }
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    std::erase(text, '\r');
    return text;
}

} // namespace

Grid<int> readRows(const Form& form, std::string_view text) {
    return BoardReader(form, text).readRows(text);
}

Board readBoard(const Form& form, std::string_view bytes, const std::optional<Values>& values) {
    requireReadableSize(bytes.size());
    const std::string text = withLineFeeds(decode(bytes));
    BoardReader reader(form, text);
    try {
        return reader.readInput();
    } catch (const InputError& ofInput) {
        if (!values && !form.parameters.empty()) {
            throw;
        }
        try {
            const Grid<int> pieces = reader.readRows(text);
            return {pieces, withPlacesOn(pieces.size(), values.value_or(Values()))};
        } catch (const InputError& ofRows) {
            throw reader.hasMatchedHeader || !form.parameters.empty() ? ofInput : ofRows;
        }
    }
}

} // namespace chalkgrid::grid
