#include "ui/games/tictactoe/tictactoe_game.h"

#include "engine/tictactoe/history.h"
#include "engine/tictactoe/notation.h"
#include "ui/base/json.h"
#include "ui/games/tictactoe/minimax_analyst.h"
#include "ui/games/tictactoe/tictactoe_editor.h"
#include "ui/games/tictactoe/tictactoe_task.h"

namespace chalkgrid::ui {
namespace {

using tictactoe::Board;

int lineLengthOf(const Scene& scene) {
    return scene.as<TicTacToeScene>().lineLength();
}

class TicTacToeGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(TicTacToeGame)

public:
    QString id() const override { return QStringLiteral("tictactoe"); }
    QString title() const override { return tr("Tic-tac-toe"); }
    QString worksheetLegend() const override {
        return tr("X moves first. Next is the player whose turn it is, and may make one move. Invalid means "
                  "that no game leads to the board. Tick one.");
    }
    Size smallest() const override { return {tictactoe::minSide, tictactoe::minSide}; }
    Size largest() const override { return {tictactoe::maxSide, tictactoe::maxSide}; }
    int openingExample() const override { return 3; }

    ScenePtr blank(const Scene& like) const override {
        return std::make_shared<TicTacToeScene>(Board(like.surface().size), lineLengthOf(like));
    }

    ScenePtr random(const Scene& like, Random& random) const override {
        const Size size = like.surface().size;
        return std::make_shared<TicTacToeScene>(size, lineLengthOf(like),
                                                tictactoe::interestingGame(size, lineLengthOf(like), random));
    }

    ScenePtr practiceBoard(const Scene& like, Random& draws) const override {
        ScenePtr legal = random(like, draws);
        if (!draws.oneIn(4)) {
            return legal;
        }
        // One cell changed is usually a board that only just fails.
        Board board = legal->as<TicTacToeScene>().boardAt(legal->lastPosition());
        const Cell cell = board.size().cellAt(draws.below(board.size().area()));
        board.set(cell, board[cell] == tictactoe::Mark::None ? board.playerToMove()
                                                             : tictactoe::opponentOf(board[cell]));
        return std::make_shared<TicTacToeScene>(board, lineLengthOf(like));
    }

    Reading read(std::string_view bytes, const Scene* like) const override {
        // Some sizes, such as 4 rows of 3, cannot be told from the text, so the board on show is tried too.
        try {
            return readAs(bytes, std::nullopt, like);
        } catch (const InputError&) {
            if (like == nullptr || like->surface().size == tictactoe::classicSize) {
                throw;
            }
            return readAs(bytes, like->surface().size, like);
        }
    }

    ScenePtr retyped(const ScenePtr& typed, const Scene& before, const Frame& /*frame*/) const override {
        const Board board = typed->as<TicTacToeScene>().boardAt(typed->lastPosition());
        const bool fits = lineLengthOf(before) <= std::min(board.size().width, board.size().height);
        return fits ? std::make_shared<TicTacToeScene>(board, lineLengthOf(before)) : typed;
    }

    QString typicalText() const override {
        return R"(^[012](?:[ ,;\t][012])+\b|(?:[XO_.0-]|\b[xob]+\b)[ ,;\t]?)";
    }

    QStringList jsonMembers() const override { return {"board", "line", "order"}; }

    ScenePtr fromJson(const QJsonObject& board) const override {
        const int line = board.contains("line")
                             ? json::number(board["line"], "line", tictactoe::minSide, tictactoe::maxSide)
                             : tictactoe::classicLineLength;
        const QJsonArray rows = json::list(board, "board");
        const Size size{static_cast<int>(rows.at(0).toString().size()), static_cast<int>(rows.size())};
        std::vector<Board> boards;
        if (tictactoe::isAllowed(size)) {
            tictactoe::readBoards(json::lines(board, "board"), size,
                                  [&](const Board& one) { boards.push_back(one); });
        }
        if (boards.size() != 1) {
            throw DataError(tr("\"board\" must hold 2 to 8 rows of 2 to 8 cells."));
        }
        if (!board.contains("order")) {
            return std::make_shared<TicTacToeScene>(boards.front(), line);
        }
        return std::make_shared<TicTacToeScene>(size, line,
                                                readOrder(json::text(board, "order"), boards.front(), line));
    }

    Editor* createEditor(Player& player) const override { return new TicTacToeEditor(player); }
    QString analysisTopic() const override { return tr("The best move"); }
    StandingQuestion askAnalysis(const Scene& scene, const StopToken& stop) const override {
        return MinimaxAnalyst::ask(scene.as<TicTacToeScene>(), stop);
    }
    std::unique_ptr<Analyst> createAnalyst(Player& player) const override {
        return std::make_unique<MinimaxAnalyst>(player);
    }

    const ProgrammingTask& task() const override { return ticTacToeTask(); }
    Comparison compare(const check::Case& asked, const check::Answer& answer) const override {
        return compareTicTacToe(asked, answer);
    }

private:
    static Reading readAs(std::string_view bytes, std::optional<Size> size, const Scene* like) {
        Reading reading{.convincing = bytes.find_first_of("XOxo_") != std::string_view::npos};
        reading.notes = tictactoe::readBoards(bytes, size, [&](const Board& board) {
            if (!reading.admitBoard()) {
                return;
            }
            const bool alike = like != nullptr && board.size() == like->surface().size;
            reading.scenes.push_back(std::make_shared<TicTacToeScene>(
                board, alike ? lineLengthOf(*like) : tictactoe::classicLineLength));
            // Digits and dots alone could be any game's, unless they make a position that a game reaches.
            reading.convincing = reading.convincing || reading.scenes.back()->lastPosition() > 0;
        });
        if (reading.scenes.empty()) {
            throw InputError({}, {"There is no board here. Write three rows of X, O and _."_tr});
        }
        return reading;
    }

    static Cells readOrder(const QString& order, const Board& goal, int lineLength) {
        Board board(goal.size());
        Cells moves;
        for (const QString& word : order.split(u' ', Qt::SkipEmptyParts)) {
            std::array isNumber{false, false};
            const Cell cell{word.section(u',', 1).toInt(&isNumber[0]),
                            word.section(u',', 0, 0).toInt(&isNumber[1])};
            if (!isNumber[0] || !isNumber[1] || !goal.size().contains(cell) ||
                board[cell] != tictactoe::Mark::None || !tictactoe::judge(board, lineLength).playGoesOn()) {
                throw DataError(tr("Move %1 in \"order\" cannot be made.").arg(moves.size() + 1));
            }
            board.set(cell, board.playerToMove());
            moves.push_back(cell);
        }
        if (board != goal) {
            throw DataError(tr("The moves in \"order\" do not lead to the board."));
        }
        return moves;
    }
};

} // namespace

const Game& ticTacToeGame() {
    static const TicTacToeGame game;
    return game;
}

} // namespace chalkgrid::ui
