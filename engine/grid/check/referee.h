#pragma once

#include "engine/check/problem.h"
#include "engine/core/random.h"
#include "engine/grid/form.h"

namespace chalkgrid::grid {

/// What the solution says of a board.
struct Reply {
    std::string text; ///< Its output, or why the board is outside the exercise.
    bool isOutside = false;

    friend bool operator==(const Reply&, const Reply&) = default;
};

/// Gives nothing where the reply is not known.
using Solver = std::function<std::optional<Reply>(const std::string& input)>;

using check::KnownMistake;

/// An exercise as its programs define it. The functions are called from several threads at a time, and
/// whatever they throw ends the work and comes out of it.
struct Referee {
    Form form;
    std::vector<Board> examples;
    Solver solve;
    /// Where several answers are right: nothing if this one is, or else why not.
    std::function<std::optional<std::string>(const check::Case& asked, std::string_view output)> judge;
    std::vector<KnownMistake> mistakes;
    int workers = 1;
    /// Like `solve`, for an input that may be outside the exercise, where a solution is free to crash. Null
    /// where only boards that are inside have replies.
    Solver probe;
    /// Of the candidates, those that show a slip in the solution which none of the cases does. May be null.
    std::function<std::vector<check::Case>(const std::vector<check::Case>& cases,
                                           const std::function<std::vector<check::Case>()>& candidates)>
        findTelling;

    /// For a board with no fault of form. A game's is outside if play would have ended before it.
    [[nodiscard]] std::optional<Reply> replyTo(const Board& board) const;
    /// A random game's board as it ends, and one from before that.
    [[nodiscard]] std::array<Board, 2> playOut(Random& random) const;

    /// Nothing if the output is right.
    [[nodiscard]] std::optional<std::string> objection(const check::Case& asked,
                                                       std::string_view output) const;
    [[nodiscard]] bool isRight(const check::Case& asked, const check::Answer& answer) const;
    /// Nothing if the board is outside the exercise.
    [[nodiscard]] std::optional<check::Case> caseOf(const Board& board) const;
};

/// How far a piece is from the plainest. Of two numbers as far from 0, the negative one is further.
[[nodiscard]] std::int64_t rankOf(const Form& form, int piece);

/// Fewer cells come first, then simpler pieces and lower parameters.
[[nodiscard]] int sizeOf(const Form& form, const Board& board);

} // namespace chalkgrid::grid
