#include "engine/grid/check/cases.h"
#include "engine/grid/check/grower.h"
#include "engine/grid/patterns.h"
#include "engine/grid/random_board.h"

namespace chalkgrid::grid {

Board acceptedBoard(const Referee& referee, const Board& like, Random& random) {
    const Form& form = referee.form;
    if (!form.turns.empty()) {
        return referee.playOut(random)[random.oneIn(3) ? 1 : 0];
    }
    const Size size = form.nearest(like.size());
    for (int triesLeft = 4; triesLeft > 0; --triesLeft) {
        if (Board board = randomBoard(form, size, random.between(12, 60), random); referee.caseOf(board)) {
            return board;
        }
    }
    for (int first = random.below(patternCount), i = 0; i < patternCount; ++i) {
        const auto board = patternedBoard(form, static_cast<Pattern>((first + i) % patternCount), random);
        if (board && referee.caseOf(*board)) {
            return *board;
        }
    }
    std::vector<Board> starts{emptyBoard(form, size, like.values), like};
    starts.insert(starts.end(), referee.examples.begin(), referee.examples.end());
    const auto start =
        std::ranges::find_if(starts, [&](const Board& board) { return referee.caseOf(board).has_value(); });
    if (start == starts.end()) {
        return randomBoard(form, size, 30, random);
    }
    Grower grower(form);
    for (const Board& known : starts) {
        if (referee.caseOf(known)) {
            grower.noteAccepted(known);
        }
    }
    Board board = *start;
    for (int stepsLeft = random.between(14, 36); stepsLeft > 0; --stepsLeft) {
        if (Board next = grower.propose(board, true, random); referee.caseOf(next)) {
            grower.noteAccepted(board = std::move(next));
        } else {
            grower.noteRejected(next);
        }
    }
    return board;
}

} // namespace chalkgrid::grid
