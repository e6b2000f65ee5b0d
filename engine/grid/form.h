#pragma once

#include "engine/core/grid.h"
#include "engine/core/input_error.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// Exercises on a board of pieces or numbers. Their rules are a teacher's program, which is run elsewhere.
namespace chalkgrid::grid {

inline constexpr int maxSide = 100;
inline constexpr int maxPieces = 32;
inline constexpr int maxNumber = 1'000'000'000;
inline constexpr int maxTextLength = 1000;
/// Of a board on which players take turns.
inline constexpr int maxGameCells = 400;

struct Range {
    int least = 0;
    int most = 0;

    friend bool operator==(Range, Range) = default;
    [[nodiscard]] bool contains(int value) const { return value >= least && value <= most; }
    [[nodiscard]] int nearest(std::int64_t value) const {
        return static_cast<int>(std::clamp<std::int64_t>(value, least, most));
    }
    [[nodiscard]] std::int64_t count() const { return std::int64_t{most} - least + 1; }
};

struct Piece {
    std::string text;
    std::string name;
    Range count{0, maxSide* maxSide};
};

/// A free text, as places among its parameter's letters.
using Letters = std::vector<int>;
/// A number or a place among the choices; a place on the board; or a text.
using Value = std::variant<int, Cell, Letters>;
using Values = std::vector<Value>;

struct Parameter {
    enum class Kind : std::uint8_t { Number, Place, Text };

    std::string name;
    Range range; ///< Of its numbers, of the places among its choices, or of a text's length.
    std::vector<std::string> choices; ///< Of a text, its letters.
    Kind kind = Kind::Number;
    int countsFrom = 0;        ///< Of a place, as it is written.
    std::vector<int> standsOn; ///< The pieces that a place may be on; empty for any.

    [[nodiscard]] std::string textOf(const Value& value) const;
    [[nodiscard]] Value least() const;
    [[nodiscard]] bool mayStandOn(int piece) const {
        return standsOn.empty() || std::ranges::count(standsOn, piece) > 0;
    }
    /// Takes as many of a text's letters as there are off the start.
    [[nodiscard]] Letters takeLetters(std::string_view& text) const;
};

enum class AnswerKind : std::uint8_t { Words, Board, Cells, Path };

/// What boards there are, and how they are written. A "piece" is a place in the palette or, where cells are
/// numbers, the number.
struct Form {
    Range rows{1, 1};
    Range columns{1, 1};
    std::vector<Piece> palette; ///< The empty one first, and the rest from simple to complex.
    std::string separator;
    std::vector<Parameter> parameters;
    std::string input = "{board}\n";
    AnswerKind answer = AnswerKind::Words;
    std::optional<Range> numbers; ///< In place of the palette.
    bool isSquare = false;        ///< Then `rows` and `columns` are the same.
    std::vector<int> turns;       ///< The pieces that are played in turn.
    bool falls = false;

    [[nodiscard]] int pieceCount() const { return static_cast<int>(palette.size()); }
    [[nodiscard]] Range pieces() const { return numbers.value_or(Range{0, pieceCount() - 1}); }
    /// The empty piece, or the number nearest to 0.
    [[nodiscard]] int plainest() const { return pieces().nearest(0); }
    [[nodiscard]] std::string textOf(int piece) const;
    [[nodiscard]] std::string nameOf(int piece) const;
    [[nodiscard]] Range countOf(int piece) const { return numbers ? Piece().count : palette[piece].count; }
    /// A number may be outside the form's.
    [[nodiscard]] std::optional<int> pieceWritten(std::string_view text) const;
    [[nodiscard]] std::optional<int> pieceNamed(std::string_view name) const;
    /// Whether a piece begins or ends with a space, so that no white space may be dropped.
    [[nodiscard]] bool keepsSpaces() const;
    /// Whether the first piece is one letter among many, as in a word search, and so stands for no emptiness.
    [[nodiscard]] bool isAlphabet() const;
    /// Whether the pieces can spell every value of this text.
    [[nodiscard]] bool spells(const Parameter& parameter) const;
    [[nodiscard]] Size smallest() const { return {columns.least, rows.least}; }
    [[nodiscard]] Size largest() const { return {columns.most, rows.most}; }
    [[nodiscard]] Size nearest(Size size) const;
    [[nodiscard]] Values leastValues() const;
};

struct Board {
    Grid<int> pieces;
    Values values; ///< One for each parameter.

    friend bool operator==(const Board&, const Board&) = default;
    [[nodiscard]] Size size() const { return pieces.size(); }
};

/// With its places, wherever `moved` takes them.
template <class Move>
[[nodiscard]] Values withPlaces(Values values, const Move& moved) {
    for (Value& value : values) {
        if (Cell* place = std::get_if<Cell>(&value)) {
            *place = moved(*place);
        }
    }
    return values;
}

/// With each place on the nearest cell of a board of this size.
[[nodiscard]] Values withPlacesOn(Size size, Values values);
[[nodiscard]] Board transformed(const Board& board, Symmetry symmetry);

/// How many there are of each piece of the palette.
[[nodiscard]] std::vector<int> countsOf(const Form& form, const Board& board);

/// What puts a board outside the exercise before its solution is asked, such as its size.
[[nodiscard]] std::optional<Phrase> findFault(const Form& form, const Board& board);

/// What makes the form itself unusable, such as two pieces that are written alike.
[[nodiscard]] std::optional<Phrase> findFault(const Form& form);

} // namespace chalkgrid::grid
