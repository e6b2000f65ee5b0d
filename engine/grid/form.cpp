#include "engine/grid/form.h"

#include "engine/core/text.h"
#include "engine/grid/notation.h"

namespace chalkgrid::grid {
namespace {

std::string inWords(Range range) {
    const std::string least = std::to_string(range.least);
    return range.least == range.most ? least : least + " to " + std::to_string(range.most);
}

std::optional<Phrase> faultOfPalette(const Form& form) {
    int needed = 0;
    int allowed = 0;
    for (const Piece& piece : form.palette) {
        needed += piece.count.least;
        allowed += piece.count.most;
        const std::string_view mark = trimmed(form.separator);
        if (!form.separator.empty() && !trimmed(piece.text).empty() &&
            piece.text.find(mark.empty() ? form.separator : mark) != std::string::npos) {
            return Phrase("The piece \"%1\" has the separator in it. Choose another separator.", piece.text);
        }
        for (const Piece& other : form.palette) {
            if (&other != &piece && other.text == piece.text) {
                return Phrase("Two pieces are written \"%1\". Give each its own text.", piece.text);
            }
            if (&other != &piece && form.separator.empty() && other.text.starts_with(piece.text)) {
                return Phrase("The piece \"%1\" begins with the piece \"%2\", so a row needs a separator.",
                              other.text, piece.text);
            }
        }
    }
    if (needed > form.largest().area() || allowed < form.smallest().area()) {
        return Phrase("No board of these sizes has the pieces' counts. Change either.");
    }
    if (form.answer == AnswerKind::Path && !form.pieceNamed("start")) {
        return Phrase("A path is walked from the piece named \"start\", and there is none.");
    }
    return std::nullopt;
}

std::optional<Phrase> faultOfInput(const Form& form) {
    const std::vector<Part> parts = partsOf(form);
    if (std::ranges::count(parts, Part::Kind::Board, &Part::kind) != 1) {
        return Phrase("The input must have {board} once.");
    }
    if (const auto unknown = std::ranges::find(parts, Part::Kind::Unknown, &Part::kind);
        unknown != parts.end()) {
        return Phrase("The input has %1, which is neither {rows}, {columns}, {board} nor a parameter.",
                      unknown->text);
    }
    for (const Parameter& parameter : form.parameters) {
        if (std::ranges::count(form.parameters, parameter.name, &Parameter::name) > 1) {
            return Phrase("Two parameters are named \"%1\".", parameter.name);
        }
        if (form.input.find('{' + parameter.name + '}') == std::string::npos) {
            return Phrase("The input lacks {%1}, so no program could read that parameter.", parameter.name);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<int> Form::pieceWritten(std::string_view text) const {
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

std::vector<int> Form::leastValues() const {
    std::vector<int> values;
    for (const Parameter& parameter : parameters) {
        values.push_back(parameter.range.least);
    }
    return values;
}

std::vector<int> countsOf(const Form& form, const Board& board) {
    std::vector<int> counts(form.palette.size());
    for (const int piece : board.pieces.values()) {
        ++counts[piece];
    }
    return counts;
}

std::optional<Phrase> findFault(const Form& form, const Board& board) {
    if (!form.rows.contains(board.size().height)) {
        return Phrase("The number of rows must be %1, not %2.", inWords(form.rows), board.size().height);
    }
    if (!form.columns.contains(board.size().width)) {
        return Phrase("The number of columns must be %1, not %2.", inWords(form.columns), board.size().width);
    }
    const std::vector<int> counts = countsOf(form, board);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (const Piece& piece = form.palette[i]; !piece.count.contains(counts[i])) {
            const bool lacks = counts[i] < piece.count.least;
            return Phrase(piece.count.least == piece.count.most
                              ? "A board has exactly %1 of %2 (%3), and this one has %4."
                          : lacks ? "A board has at least %1 of %2 (%3), and this one has %4."
                                  : "A board has at most %1 of %2 (%3), and this one has %4.",
                          lacks ? piece.count.least : piece.count.most, piece.name, piece.text, counts[i]);
        }
    }
    return std::nullopt;
}

std::optional<Phrase> findFault(const Form& form) {
    std::optional<Phrase> fault = faultOfPalette(form);
    return fault ? fault : faultOfInput(form);
}

} // namespace chalkgrid::grid
