#pragma once

#include "engine/core/grid.h"
#include "engine/core/input_error.h"

#include <optional>
#include <string>
#include <vector>

// Exercises that a palette of pieces describes. Their rules are a teacher's program, which is run elsewhere.
namespace chalkgrid::grid {

inline constexpr int maxSide = 100;
inline constexpr int maxPieces = 32;

struct Range {
    int least = 0;
    int most = 0;

    friend bool operator==(Range, Range) = default;
    [[nodiscard]] bool contains(int value) const { return value >= least && value <= most; }
    [[nodiscard]] int nearest(int value) const { return std::clamp(value, least, most); }
};

struct Piece {
    std::string text;
    std::string name;
    Range count{0, maxSide* maxSide};
};

struct Parameter {
    std::string name;
    Range range; ///< Of its numbers, or of the places among its choices.
    std::vector<std::string> choices;

    [[nodiscard]] std::string textOf(int value) const {
        return choices.empty() ? std::to_string(value) : choices[value];
    }
};

enum class AnswerKind : std::uint8_t { Words, Board, Cells, Path };

/// What boards there are, and how they are written.
struct Form {
    Range rows{1, 1};
    Range columns{1, 1};
    std::vector<Piece> palette; ///< The empty one first, and the rest from simple to complex.
    std::string separator;
    std::vector<Parameter> parameters;
    std::string input = "{board}\n";
    AnswerKind answer = AnswerKind::Words;

    [[nodiscard]] int pieceCount() const { return static_cast<int>(palette.size()); }
    [[nodiscard]] std::optional<int> pieceWritten(std::string_view text) const;
    [[nodiscard]] std::optional<int> pieceNamed(std::string_view name) const;
    /// Whether a piece begins or ends with a space, so that no white space may be dropped.
    [[nodiscard]] bool keepsSpaces() const;
    /// Whether the first piece is one letter among many, as in a word search, and so stands for no emptiness.
    [[nodiscard]] bool isAlphabet() const;
    [[nodiscard]] Size smallest() const { return {columns.least, rows.least}; }
    [[nodiscard]] Size largest() const { return {columns.most, rows.most}; }
    [[nodiscard]] Size nearest(Size size) const {
        return {columns.nearest(size.width), rows.nearest(size.height)};
    }
    [[nodiscard]] std::vector<int> leastValues() const;
};

struct Board {
    Grid<int> pieces;        ///< Places in the palette.
    std::vector<int> values; ///< One for each parameter.

    friend bool operator==(const Board&, const Board&) = default;
    [[nodiscard]] Size size() const { return pieces.size(); }
};

/// How many there are of each piece.
[[nodiscard]] std::vector<int> countsOf(const Form& form, const Board& board);

/// What puts a board outside the exercise before its solution is asked: its size, or a count of pieces.
[[nodiscard]] std::optional<Phrase> findFault(const Form& form, const Board& board);

/// What makes the form itself unusable, such as two pieces that are written alike.
[[nodiscard]] std::optional<Phrase> findFault(const Form& form);

} // namespace chalkgrid::grid
