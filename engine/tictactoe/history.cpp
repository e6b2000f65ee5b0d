#include "engine/tictactoe/history.h"

namespace chalkgrid::tictactoe {

std::optional<Cells> gameLeadingTo(const Board& board, int lineLength) {
    const Judgement judgement = judge(board, lineLength);
    if (judgement.verdict == Verdict::Invalid) {
        return std::nullopt;
    }
    std::array marks{board.find(Mark::X), board.find(Mark::O)};
    // Only the winning move has a fixed place: without it there is no line, so any order of the rest is
    // legal.
    const bool xWon = judgement.verdict == Verdict::XWin;
    if (const std::optional<Cell> winningMove = sharedCell(xWon ? judgement.xLines : judgement.oLines)) {
        Cells& winner = marks[xWon ? 0 : 1];
        std::erase(winner, *winningMove);
        winner.push_back(*winningMove);
    }
    Cells moves;
    for (std::size_t turn = 0; turn < marks[0].size() + marks[1].size(); ++turn) {
        moves.push_back(marks[turn % 2][turn / 2]);
    }
    return moves;
}

Board boardAfter(Size size, const Cells& moves, int count) {
    Board board(size);
    for (int turn = 0; turn < count; ++turn) {
        board.set(moves[turn], turn % 2 == 0 ? Mark::X : Mark::O);
    }
    return board;
}

Cells interestingGame(Size size, int lineLength, Random& random) {
    const Verdict wanted = random.pick(
        std::array{Verdict::XWin, Verdict::OWin, Verdict::Draw, Verdict::NextWin, Verdict::NextCannotWin});
    Cells moves = Board(size).find(Mark::None);
    for (int triesLeft = 60;; --triesLeft) {
        random.shuffle(moves);
        std::vector<int> fitting;
        int played = 0;
        for (bool goesOn = true; goesOn;) {
            const Judgement judgement = judge(boardAfter(size, moves, ++played), lineLength);
            goesOn = judgement.playGoesOn();
            if (judgement.verdict == wanted && played >= 3) {
                fitting.push_back(played);
            }
        }
        if (!fitting.empty() || triesLeft == 0) {
            moves.resize(fitting.empty() ? played : random.pick(fitting));
            return moves;
        }
    }
}

} // namespace chalkgrid::tictactoe
