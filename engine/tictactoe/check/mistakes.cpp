// Known ways to get the verdict wrong, each as a variant of the rules. Programs often have several, so a
// variant is held only to the boards on which the others would leave its answer alone.
#include "engine/tictactoe/check/problem.h"

namespace chalkgrid::tictactoe {
namespace {

using check::Evidence;
using check::Mistake;

const Mistake countsUnchecked{
    "counts-unchecked", "The mark counts are not fully checked"_tr,
    "X starts and the players take turns. Which differences between their numbers of marks can that give?"_tr};
const Mistake playAfterWin{"play-after-win", "Play after a win is allowed"_tr,
                           "A line ends the game. If someone has one, who must have made the last move?"_tr};
const Mistake threatBeforeWin{
    "threat-before-win", "A threat is reported before a win"_tr,
    "A finished game has no next move. Have all the lines been looked at before a threat is reported?"_tr};
const Mistake diagonalMissed{
    "diagonal-missed", "A diagonal is missed"_tr,
    "The board has eight lines. Count those that you test, for wins and for threats."_tr};
const Mistake drawDespiteLine{"draw-despite-line", "A full board is called a draw despite its line"_tr,
                              "The ninth move can win too. In which order do you ask your questions?"_tr};
const Mistake wrongPlayer{
    "wrong-player", "A threat counts for the wrong player"_tr,
    "Only the player whose turn it is can win with the next move. Whose turn is it?"_tr};

/// Bit i stands for line i of allLines: three rows, three columns, then the two diagonals.
using LineSet = unsigned;
constexpr int lineCount = 8;
constexpr LineSet everyLine = 0xFF;
constexpr std::array<LineSet, 3> diagonalSets{0x40, 0x80, 0xC0};

struct Holdings {
    LineSet lines = 0;
    LineSet threats = 0;
};

Holdings holdingsOf(Mark player, const Board& board) {
    static const std::vector<Line> lines = allLines(classicSize, classicLineLength);
    Holdings holdings;
    for (int i = 0; i < lineCount; ++i) {
        int own = 0;
        int free = 0;
        for (int part = 0; part < classicLineLength; ++part) {
            own += board[lines[i][part]] == player ? 1 : 0;
            free += board[lines[i][part]] == Mark::None ? 1 : 0;
        }
        holdings.lines |= own == classicLineLength ? 1U << i : 0;
        holdings.threats |= own == classicLineLength - 1 && free == 1 ? 1U << i : 0;
    }
    return holdings;
}

/// The orders in which programs go through the lines: kind by kind, or each row with its column.
const std::vector<std::string>& scanOrders() {
    static const std::vector<std::string> orders = [] {
        std::vector<std::string> all;
        for (const std::string diagonals : {"67", "76"}) {
            for (const std::string straight : {"012345", "345012", "031425", "304152"}) {
                all.insert(all.end(), {straight + diagonals, diagonals + straight});
            }
        }
        return all;
    }();
    return orders;
}

/// What a program with just this mistake says.
Verdict mistakenVerdict(const Mistake& mistake, const Board& board) {
    const LineSet seen = &mistake == &diagonalMissed ? everyLine & ~diagonalSets[1] : everyLine;
    const Holdings x = holdingsOf(Mark::X, board);
    const Holdings o = holdingsOf(Mark::O, board);
    const bool xWins = (x.lines & seen) != 0;
    const bool oWins = (o.lines & seen) != 0;
    const int lead = board.count(Mark::X) - board.count(Mark::O);
    const bool isPlayedOn = (xWins && (oWins || lead == 0)) || (oWins && lead == 1);
    if (lead > 1 || lead < (&mistake == &countsUnchecked ? -1 : 0) ||
        (isPlayedOn && &mistake != &playAfterWin)) {
        return Verdict::Invalid;
    }
    const bool canWin = ((&mistake == &wrongPlayer ? x.threats | o.threats
                          : lead > 0               ? o.threats
                                                   : x.threats) &
                         seen) != 0;
    const bool isFull = board.find(Mark::None).empty();
    return canWin && &mistake == &threatBeforeWin   ? Verdict::NextWin
           : isFull && &mistake == &drawDespiteLine ? Verdict::Draw
           : xWins                                  ? Verdict::XWin
           : oWins                                  ? Verdict::OWin
           : isFull                                 ? Verdict::Draw
           : canWin                                 ? Verdict::NextWin
                                                    : Verdict::NextCannotWin;
}

class Scales {
public:
    Scales(const Board& board, Verdict expected, std::optional<Verdict> given)
        : expected_(expected), given_(given), x_(holdingsOf(Mark::X, board)), o_(holdingsOf(Mark::O, board)),
          lead_(board.count(Mark::X) - board.count(Mark::O)), full_(board.find(Mark::None).empty()),
          lines_(x_.lines | o_.lines), threats_(lead_ > 0 ? o_.threats : x_.threats) {}

    std::vector<check::Clue> weigh() {
        weighCounts();
        weighPlayAfterWin();
        weighThreatBeforeWin();
        weighDiagonals();
        predictOnValid(drawDespiteLine, full_, Verdict::Draw);
        for (const LineSet threats :
             {x_.threats | o_.threats, x_.threats, o_.threats, lead_ > 0 ? x_.threats : o_.threats}) {
            predictOnValid(wrongPlayer, lines_ == 0 && !full_,
                           threats != 0 ? Verdict::NextWin : Verdict::NextCannotWin);
        }
        return clues_.take();
    }

private:
    [[nodiscard]] bool countsAreLegal() const { return lead_ == 0 || lead_ == 1; }

    [[nodiscard]] Evidence evidenceFor(Verdict predicted) const {
        return predicted == expected_ ? Evidence::None
               : given_ == predicted  ? Evidence::For
                                      : Evidence::Against;
    }

    /// An invalid board may or may not get as far as the faulty step.
    void predictOnValid(const Mistake& mistake, bool applies, Verdict predicted) {
        clues_.add(mistake, !applies                        ? Evidence::None
                            : expected_ != Verdict::Invalid ? evidenceFor(predicted)
                            : given_ == predicted           ? Evidence::Allows
                                                            : Evidence::None);
    }

    /// Whether the answer describes the marks, were the board legal. Whose turn it is may be anyone's guess.
    [[nodiscard]] bool describesTheMarks() const {
        switch (given_.value_or(Verdict::Invalid)) {
        case Verdict::XWin: return x_.lines != 0;
        case Verdict::OWin: return o_.lines != 0;
        case Verdict::Draw: return lines_ == 0 && full_;
        case Verdict::NextWin: return lines_ == 0 && (x_.threats | o_.threats) != 0;
        case Verdict::NextCannotWin: return lines_ == 0 && !full_;
        case Verdict::Invalid: break;
        }
        return false;
    }

    void weighCounts() {
        for (const bool unchecked : {(lead_ < -1), lead_ == -1, lead_ == 2, (lead_ > 2)}) {
            // A board with a line may still be refused for who moved last.
            const bool refused = given_ == Verdict::Invalid && lines_ == 0;
            clues_.add(countsUnchecked, !unchecked            ? Evidence::None
                                        : describesTheMarks() ? Evidence::For
                                        : refused             ? Evidence::Against
                                                              : Evidence::None);
        }
    }

    void weighPlayAfterWin() {
        const bool both = x_.lines != 0 && o_.lines != 0;
        // A program that is blind to a row or a column takes two lines for one.
        const bool blind = expected_ != Verdict::Invalid && (lines_ & ~diagonalSets.back()) != 0 &&
                           given_ == Verdict::NextCannotWin;
        for (const bool allowed : {x_.lines != 0 && !both && lead_ == 0, o_.lines != 0 && !both && lead_ == 1,
                                   both && lead_ == 0, both && lead_ == 1}) {
            // With two lines on the board, it may depend on which the program comes to first.
            const bool refused = given_ == Verdict::Invalid && !both;
            clues_.add(playAfterWin, blind                 ? Evidence::Against
                                     : !allowed            ? Evidence::None
                                     : describesTheMarks() ? Evidence::For
                                     : refused             ? Evidence::Against
                                                           : Evidence::None);
        }
    }

    void weighThreatBeforeWin() {
        const auto weighWhere = [&](bool threatComesFirst) {
            if (!countsAreLegal() && lines_ != 0 && (x_.threats | o_.threats) != 0) {
                clues_.add(threatBeforeWin, given_ == Verdict::NextWin ? Evidence::Allows : Evidence::None);
            } else {
                predictOnValid(threatBeforeWin, lines_ != 0 && threatComesFirst, Verdict::NextWin);
            }
        };
        weighWhere(threats_ != 0);
        weighWhere((x_.threats | o_.threats) != 0);
        for (const std::string& order : scanOrders()) {
            const auto first = std::ranges::find_if(
                order, [&](char i) { return ((lines_ | threats_) >> (i - '0') & 1) != 0; });
            weighWhere(first != order.end() && (threats_ >> (*first - '0') & 1) != 0);
        }
    }

    /// The verdict on a board with legal counts, by a program that sees only some of the lines.
    [[nodiscard]] Verdict verdictSeeing(LineSet forWins, LineSet threats) const {
        const bool xWins = (x_.lines & forWins) != 0;
        const bool oWins = (o_.lines & forWins) != 0;
        if (xWins || oWins) {
            return expected_;
        }
        return full_ ? Verdict::Draw : threats != 0 ? Verdict::NextWin : Verdict::NextCannotWin;
    }

    void weighDiagonals() {
        for (const LineSet missed : diagonalSets) {
            const LineSet seen = everyLine & ~missed;
            const auto evidence = [&](LineSet forWins, LineSet threats) {
                return countsAreLegal()         ? evidenceFor(verdictSeeing(forWins, threats))
                       : (lines_ & missed) != 0 ? Evidence::Allows
                                                : Evidence::None;
            };
            clues_.add(diagonalMissed, evidence(seen, threats_ & seen));
            clues_.add(diagonalMissed, evidence(seen, threats_));
            clues_.add(diagonalMissed, evidence(everyLine, threats_ & seen));
            // These two change the same answers, so each would speak against the other.
            for (const Mistake* mistake : {&diagonalMissed, &wrongPlayer}) {
                clues_.add(*mistake, evidence(seen, (x_.threats | o_.threats) & seen));
            }
        }
    }

    Verdict expected_;
    std::optional<Verdict> given_;
    Holdings x_;
    Holdings o_;
    int lead_;
    bool full_;
    LineSet lines_;
    LineSet threats_; ///< Of the player to move.
    check::Clues clues_;
};

} // namespace

std::vector<check::KnownMistake> wrongPrograms() {
    std::vector<check::KnownMistake> programs;
    for (const Mistake* mistake : {&countsUnchecked, &playAfterWin, &threatBeforeWin, &diagonalMissed,
                                   &drawDespiteLine, &wrongPlayer}) {
        programs.push_back({*mistake, [mistake](const std::string& input) {
                                return check::Answer{
                                    .text = std::string(nameOf(mistakenVerdict(*mistake, boardOf({input})))) +
                                            '\n'};
                            }});
    }
    return programs;
}

std::vector<check::Clue> weighMistakes(const check::Case& asked, const check::Answer& answer) {
    const bool finished = answer.ending == check::Ending::Finished;
    return Scales(boardOf(asked), verdictOf(asked.expected).value(),
                  finished ? verdictOf(answer.text) : std::nullopt)
        .weigh();
}

} // namespace chalkgrid::tictactoe
