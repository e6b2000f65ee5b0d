#include "engine/grid/form.h"

#include "engine/core/text.h"

namespace chalkgrid::grid {

std::string Parameter::textOf(const Value& value) const {
    if (const int* number = std::get_if<int>(&value)) {
        return choices.empty() ? std::to_string(*number) : choices[*number];
    }
    if (const Cell* place = std::get_if<Cell>(&value)) {
        return std::to_string(place->y + countsFrom) + ' ' + std::to_string(place->x + countsFrom);
    }
    std::string text;
    for (const int letter : std::get<Letters>(value)) {
        text += choices[letter];
    }
    return text;
}

Value Parameter::least() const {
    return kind == Kind::Number  ? Value(range.least)
           : kind == Kind::Place ? Value(Cell())
                                 : Letters(range.least);
}

Letters Parameter::takeLetters(std::string_view& text) const {
    Letters letters;
    while (std::ssize(letters) <= maxTextLength) {
        const auto next = std::ranges::find_if(
            choices, [&](const std::string& letter) { return text.starts_with(letter); });
        if (next == choices.end()) {
            break;
        }
        letters.push_back(static_cast<int>(next - choices.begin()));
        text.remove_prefix(next->size());
    }
    return letters;
}

std::string Form::textOf(int piece) const {
    return numbers ? std::to_string(piece) : palette[piece].text;
}

std::string Form::nameOf(int piece) const {
    return numbers ? std::to_string(piece) : palette[piece].name;
}

std::optional<int> Form::pieceWritten(std::string_view text) const {
    if (numbers) {
        const std::optional<int> number = integerOf(text);
        return number && Range{-maxNumber, maxNumber}.contains(*number) ? number : std::nullopt;
    }
    const auto found = std::ranges::find(palette, text, &Piece::text);
    return found == palette.end() ? std::nullopt : std::optional(static_cast<int>(found - palette.begin()));
}

std::optional<int> Form::pieceNamed(std::string_view name) const {
    const auto found = std::ranges::find_if(
        palette, [&](const Piece& piece) { return equalsIgnoringCase(piece.name, name); });
    return found == palette.end() ? std::nullopt : std::optional(static_cast<int>(found - palette.begin()));
}

bool Form::keepsSpaces() const {
    return std::ranges::any_of(palette, [](const Piece& piece) { return trimmed(piece.text) != piece.text; });
}

bool Form::isAlphabet() const {
    return palette.size() > 4 && std::ranges::all_of(palette, [](const Piece& piece) {
               const char first = lowerCased(piece.text.front());
               return (first >= 'a' && first <= 'z') || (first & 0x80) != 0;
           });
}

bool Form::spells(const Parameter& parameter) const {
    return parameter.kind == Parameter::Kind::Text &&
           std::ranges::all_of(parameter.choices, [this](const std::string& letter) {
               const std::optional<int> piece = pieceWritten(letter);
               return piece && pieces().contains(*piece);
           });
}

Size Form::nearest(Size size) const {
    const int side = std::max(size.width, size.height);
    return {columns.nearest(isSquare ? side : size.width), rows.nearest(isSquare ? side : size.height)};
}

Values Form::leastValues() const {
    Values values;
    std::ranges::transform(parameters, std::back_inserter(values), &Parameter::least);
    return values;
}

Values withPlacesOn(Size size, Values values) {
    return withPlaces(std::move(values), [size](Cell place) {
        return Cell{std::clamp(place.x, 0, size.width - 1), std::clamp(place.y, 0, size.height - 1)};
    });
}

Board transformed(const Board& board, Symmetry symmetry) {
    return {transformed(board.pieces, symmetry),
            withPlaces(board.values, [&](Cell place) { return transformed(place, board.size(), symmetry); })};
}

std::vector<int> countsOf(const Form& form, const Board& board) {
    std::vector<int> counts(form.palette.size());
    for (const int piece : board.pieces.values()) {
        if (!form.numbers) {
            ++counts[piece];
        }
    }
    return counts;
}

} // namespace chalkgrid::grid
