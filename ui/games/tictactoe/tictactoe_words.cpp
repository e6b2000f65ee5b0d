// What TicTacToeScene says.
#include "engine/tictactoe/notation.h"
#include "ui/games/tictactoe/tictactoe_scene.h"

namespace chalkgrid::ui {
namespace {

using tictactoe::Line;
using tictactoe::Mark;
using tictactoe::Rule;

QString wordsOf(tictactoe::Verdict verdict) {
    return QString::fromStdString(std::string(tictactoe::nameOf(verdict)));
}

class Words {
    Q_DECLARE_TR_FUNCTIONS(TicTacToeScene)

public:
    Words(TicTacToeScene::Judged judged, int lineLength)
        : judged_(std::move(judged)), lineLength_(lineLength) {}

    /// One line for each Rule, in its order.
    static QStringList listing() {
        return {tr("lead = count(X) - count(O)"),
                tr("if lead < 0: Invalid"),
                tr("if lead > 1: Invalid"),
                tr("find the lines of X and O"),
                tr("if both have lines: Invalid"),
                tr("if O moved after X won: Invalid"),
                tr("if X moved after O won: Invalid"),
                tr("if a player won twice: Invalid"),
                tr("if X has a line: X win"),
                tr("if O has a line: O win"),
                tr("if the board is full: Draw"),
                tr("if a move can win: Next win"),
                tr("else: Next cannot win")};
    }

    [[nodiscard]] QString sentence(Step<Rule> step) const {
        return step.holds ? whenHolds(step.rule) : whenNot(step.rule);
    }

    [[nodiscard]] std::vector<Variable> variables(Rule reached) const {
        std::vector<Variable> all{{tr("count X, O"), tr("%1, %2").arg(count(Mark::X)).arg(count(Mark::O))},
                                  {tr("lead"), QString::number(count(Mark::X) - count(Mark::O))}};
        if (reached >= Rule::FindLines) {
            all.push_back(
                {tr("lines X, O"), tr("%1, %2").arg(found().xLines.size()).arg(found().oLines.size())});
        }
        if (reached >= Rule::CanFinishLine) {
            all.push_back({tr("to move"), mover()});
        }
        return all;
    }

private:
    [[nodiscard]] const tictactoe::Judgement& found() const { return judged_.judgement; }
    [[nodiscard]] int count(Mark mark) const { return judged_.board.count(mark); }
    [[nodiscard]] QString mover() const { return TicTacToeScene::nameOf(judged_.board.playerToMove()); }
    [[nodiscard]] const std::vector<Line>& winningLines() const {
        return found().xLines.empty() ? found().oLines : found().xLines;
    }

    [[nodiscard]] QString winInOne() const {
        const Cell step = found().threats.front().line.step;
        return (step.y == 0   ? tr("It is %1's turn, and a mark at %2 finishes a line across.")
                : step.x == 0 ? tr("It is %1's turn, and a mark at %2 finishes a line down.")
                              : tr("It is %1's turn, and a mark at %2 finishes a diagonal."))
            .arg(mover(), Scene::nameOf(found().threats.front().gap));
    }

    [[nodiscard]] QString win(Mark winner) const {
        const QString name = TicTacToeScene::nameOf(winner);
        if (winningLines().size() > 1) {
            return tr("%1 made %2 lines at once with the last move, at %3.")
                .arg(name)
                .arg(winningLines().size())
                .arg(Scene::nameOf(*tictactoe::sharedCell(winningLines())));
        }
        const Line& line = winningLines().front();
        if (line.step.x != 0 && line.step.y != 0) {
            return (line.step.x > 0 ? tr("%1 has a line of %2 along a falling diagonal, and moved last.")
                                    : tr("%1 has a line of %2 along a rising diagonal, and moved last."))
                .arg(name)
                .arg(lineLength_);
        }
        return (line.step.y == 0 ? tr("%1 has a line of %2 along row %3, and moved last.")
                                 : tr("%1 has a line of %2 along column %3, and moved last."))
            .arg(name)
            .arg(lineLength_)
            .arg(line.step.y == 0 ? line.first.y : line.first.x);
    }

    [[nodiscard]] QString noWinInOne() const {
        const Mark other = tictactoe::opponentOf(judged_.board.playerToMove());
        if (tictactoe::threatsOf(other, judged_.board, tictactoe::allLines(judged_.board.size(), lineLength_))
                .empty()) {
            return tr("It is %1's turn, and no single move finishes a line.").arg(mover());
        }
        return tr("%2 could finish a line, but it is %1's turn, and %1 cannot.")
            .arg(mover(), TicTacToeScene::nameOf(other));
    }

    [[nodiscard]] QString whenHolds(Rule rule) const {
        const int x = count(Mark::X);
        const int o = count(Mark::O);
        switch (rule) {
        case Rule::CountMarks:
            return tr("The board holds %1 X and %2 O, so the lead is %3.").arg(x).arg(o).arg(x - o);
        case Rule::OLeads: return tr("O has more marks than X (%2 to %1), but X moves first.").arg(x).arg(o);
        case Rule::XLeadsByTwo:
            return tr("X leads by %3 (%1 marks to %2), but turns alternate.").arg(x).arg(o).arg(x - o);
        case Rule::FindLines:
            return winningLines().empty() ? tr("Neither player has a line of %1.").arg(lineLength_)
                                          : tr("Lines of %1 found: %2 for X and %3 for O.")
                                                .arg(lineLength_)
                                                .arg(found().xLines.size())
                                                .arg(found().oLines.size());
        case Rule::BothHaveLines: return tr("Both players have a line, but play stops at the first one.");
        case Rule::OMovedAfterWin:
            return tr("X has a line, yet the counts are level, so O moved after the game was over.");
        case Rule::XMovedAfterWin:
            return tr("O has a line, yet X has one more mark, so X moved after the game was over.");
        case Rule::NoSharedMark:
            return tr("No one mark lies on all the winner's lines, so play went on after the first.");
        case Rule::XHasLine: return win(Mark::X);
        case Rule::OHasLine: return win(Mark::O);
        case Rule::Full: return tr("Every cell is taken, and nobody has a line.");
        case Rule::CanFinishLine: return winInOne();
        case Rule::NothingYet: break;
        }
        return noWinInOne();
    }

    [[nodiscard]] QString whenNot(Rule rule) const {
        switch (rule) {
        case Rule::OLeads: return tr("O is not ahead, which fits with X moving first.");
        case Rule::XLeadsByTwo: return tr("X is at most one ahead, which fits with taking turns.");
        case Rule::BothHaveLines: return tr("At most one player has a line.");
        case Rule::OMovedAfterWin:
            return found().xLines.empty()
                       ? tr("X has no line, so O cannot have moved after one.")
                       : tr("X has a line and one more mark, so X moved last, as a winner must.");
        case Rule::XMovedAfterWin:
            return found().oLines.empty()
                       ? tr("O has no line, so X cannot have moved after one.")
                       : tr("O has a line and the counts are level, so O moved last, as a winner must.");
        case Rule::NoSharedMark:
            return winningLines().empty() ? tr("There are no lines that would have to share a mark.")
                   : winningLines().size() == 1
                       ? tr("There is only one line, so one move can have finished it.")
                       : tr("One mark lies on all the lines, so one move can have made them all.");
        case Rule::XHasLine: return tr("X has no line.");
        case Rule::OHasLine: return tr("O has no line.");
        case Rule::Full: return tr("Some cells are still empty, so play goes on.");
        case Rule::CanFinishLine: return tr("It is %1's turn, and no line is one %1 short.").arg(mover());
        case Rule::CountMarks:
        case Rule::FindLines:
        case Rule::NothingYet: break;
        }
        return whenHolds(rule);
    }

    TicTacToeScene::Judged judged_;
    int lineLength_;
};

} // namespace

QString TicTacToeScene::nameOf(Mark mark) {
    return mark == Mark::X ? QStringLiteral("X") : mark == Mark::O ? QStringLiteral("O") : tr("empty");
}

Verdict TicTacToeScene::verdict(int move, int /*position*/) const {
    constexpr std::array tones{Tone::Bad,     Tone::Info, Tone::Attention,
                               Tone::Neutral, Tone::Good, Tone::Neutral};
    const Judged judged = judgedAt(move);
    return {tones.at(static_cast<int>(judged.judgement.verdict)), wordsOf(judged.judgement.verdict),
            Words(judged, lineLength_).sentence(judged.steps.back())};
}

Question TicTacToeScene::question(int move) const {
    const bool classic =
        lineLength_ == tictactoe::classicLineLength && board_.size() == tictactoe::classicSize;
    Question question{classic ? tr("What is the verdict?")
                              : tr("A line of %1 wins. What is the verdict?").arg(lineLength_)};
    for (int verdict = 0; verdict <= static_cast<int>(tictactoe::Verdict::NextCannotWin); ++verdict) {
        question.choices.append(wordsOf(static_cast<tictactoe::Verdict>(verdict)));
    }
    question.statesMove = !classic;
    question.rightChoice = static_cast<int>(judgedAt(move).judgement.verdict);
    return question;
}

QStringList TicTacToeScene::listing(int /*move*/) const {
    return Words::listing();
}

Explanation TicTacToeScene::explain(int move, int step) const {
    const Judged judged = judgedAt(move);
    const Step<Rule> now = judged.steps.at(step);
    const Words words(judged, lineLength_);
    return {static_cast<int>(now.rule), now.holds, words.sentence(now), words.variables(now.rule)};
}

QString TicTacToeScene::describeCell(Cell cell, const Frame& frame) const {
    return tr("%1: %2").arg(nameOf(cell), nameOf(boardAt(frame.at.move)[cell]));
}

} // namespace chalkgrid::ui
