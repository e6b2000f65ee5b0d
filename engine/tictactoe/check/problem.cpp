#include "engine/tictactoe/check/problem.h"

#include "engine/core/random.h"
#include "engine/tictactoe/notation.h"

namespace chalkgrid::tictactoe {
namespace {

using check::Case;

constexpr std::array allVerdicts{Verdict::Invalid, Verdict::XWin,    Verdict::OWin,
                                 Verdict::Draw,    Verdict::NextWin, Verdict::NextCannotWin};

/// A group for each verdict, after one more for the boards that are invalid by their counts alone.
Case caseOf(const Board& board) {
    const Verdict verdict = judge(board).verdict;
    const int lead = board.count(Mark::X) - board.count(Mark::O);
    return {write(board), std::string(nameOf(verdict)) + '\n',
            lead < 0 || lead > 1 ? 0 : 1 + static_cast<int>(verdict),
            board.count(Mark::X) + board.count(Mark::O)};
}

std::vector<Case> generate() {
    constexpr Board::Bits full = (Board::Bits{1} << classicSize.area()) - 1;
    std::vector<Board> boards;
    for (Board::Bits crosses = 0; crosses <= full; ++crosses) {
        for (Board::Bits noughts = 0; noughts <= full; ++noughts) {
            if ((crosses & noughts) == 0) {
                boards.emplace_back(classicSize, crosses, noughts);
            }
        }
    }
    Random(1).shuffle(boards);
    std::vector<Case> cases;
    cases.reserve(boards.size());
    std::ranges::transform(boards, std::back_inserter(cases), caseOf);
    return cases;
}

std::vector<Case> read(std::string_view text) {
    std::vector<Case> cases;
    readBoards(text, std::nullopt, [&](const Board& board) {
        if (board.size() == classicSize) {
            cases.push_back(caseOf(board));
        }
    });
    return cases;
}

std::size_t answerLength(const Case& /*asked*/, check::Words words) {
    for (const Verdict verdict : allVerdicts) {
        if (const std::size_t length = check::lengthOfStart(words, nameOf(verdict))) {
            return length;
        }
    }
    return 0;
}

std::vector<check::Candidate> simplify(const Case& failed, const check::Answer& /*answer*/) {
    const Board board = boardOf(failed);
    std::vector<check::Candidate> candidates;
    const auto offerWithout = [&](const Cells& cells) {
        Board simpler = board;
        for (const Cell cell : cells) {
            simpler.set(cell, Mark::None);
        }
        candidates.emplace_back([simpler] { return caseOf(simpler); });
    };
    for (const Mark player : {Mark::X, Mark::O}) {
        for (const Cell cell : board.find(player)) {
            offerWithout({cell});
        }
    }
    // One mark less upsets the counts, so a legal board needs a pair taken away.
    for (const Cell cross : board.find(Mark::X)) {
        for (const Cell nought : board.find(Mark::O)) {
            offerWithout({cross, nought});
        }
    }
    return candidates;
}

} // namespace

const check::Problem& problem() {
    static const check::Problem ticTacToe{.groups = {"Invalid: mark counts"_tr,
                                                     "Invalid: play after a win"_tr, "X win", "O win", "Draw",
                                                     "Next win", "Next cannot win"},
                                          .batchLimit = 2000,
                                          .startsWithCount = true,
                                          .generate = generate,
                                          .read = read,
                                          .answerLength = answerLength,
                                          .simplify = simplify,
                                          .weigh = weighMistakes,
                                          .featuresOf = featuresOf,
                                          .wrongPrograms = wrongPrograms()};
    return ticTacToe;
}

Board boardOf(const Case& asked) {
    Board board;
    for (const Cell cell : board.cells()) {
        const char letter = asked.text[cell.y * (classicSize.width + 1) + cell.x];
        board.set(cell, letter == letterOf(Mark::X)   ? Mark::X
                        : letter == letterOf(Mark::O) ? Mark::O
                                                      : Mark::None);
    }
    return board;
}

std::optional<Verdict> verdictOf(std::string_view answer) {
    for (const Verdict verdict : allVerdicts) {
        if (check::sameWords(answer, nameOf(verdict), check::Letters::AnyCase)) {
            return verdict;
        }
    }
    return std::nullopt;
}

} // namespace chalkgrid::tictactoe
