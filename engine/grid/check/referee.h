#pragma once

#include "engine/check/problem.h"
#include "engine/grid/form.h"

namespace chalkgrid::grid {

/// What the solution says of a board.
struct Reply {
    std::string text; ///< Its output, or why the board is outside the exercise.
    bool isOutside = false;

    friend bool operator==(const Reply&, const Reply&) = default;
};

using check::KnownMistake;

/// An exercise as its programs define it. The functions are called from several threads at a time, and
/// whatever they throw ends the work and comes out of it.
struct Referee {
    Form form;
    std::vector<Board> examples;
    /// Nothing where the reply is not known.
    std::function<std::optional<Reply>(const std::string& input)> solve;
    /// Where several answers are right: nothing if this one is, or else why not.
    std::function<std::optional<std::string>(const check::Case& asked, std::string_view output)> judge;
    std::vector<KnownMistake> mistakes;
    int workers = 1;

    /// Nothing if the output is right.
    [[nodiscard]] std::optional<std::string> objection(const check::Case& asked,
                                                       std::string_view output) const;
    [[nodiscard]] bool isRight(const check::Case& asked, const check::Answer& answer) const;
    /// Nothing if the board is outside the exercise.
    [[nodiscard]] std::optional<check::Case> caseOf(const Board& board) const;
};

/// Fewer cells come first, then simpler pieces and lower parameters.
[[nodiscard]] int sizeOf(const Form& form, const Board& board);

} // namespace chalkgrid::grid
