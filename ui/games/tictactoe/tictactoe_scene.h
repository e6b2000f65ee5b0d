#pragma once

#include "engine/tictactoe/rules.h"
#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// A position and, if it is legal, a game that leads to it from the empty board.
class TicTacToeScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(TicTacToeScene)

public:
    /// One position, judged again with the steps recorded.
    struct Judged {
        tictactoe::Board board;
        tictactoe::Judgement judgement;
        std::vector<Step<tictactoe::Rule>> steps;
    };

    TicTacToeScene(const tictactoe::Board& board, int lineLength);
    /// The moves must make a legal game.
    TicTacToeScene(Size size, int lineLength, Cells moves);

    [[nodiscard]] int lineLength() const { return lineLength_; }
    [[nodiscard]] const Cells& moves() const { return moves_; }
    [[nodiscard]] tictactoe::Board boardAt(int position) const;
    [[nodiscard]] Judged judgedAt(int position) const;

    Subject subject() const override { return Subject::Position; }
    int lastPosition() const override { return static_cast<int>(moves_.size()); }
    int ruleCount(int move) const override { return static_cast<int>(judgedAt(move).steps.size()); }
    std::vector<int> questionMoves() const override { return {lastPosition()}; }

    Verdict verdict(int move, int position) const override;
    Question question(int move) const override;
    QStringList listing(int move) const override;
    Explanation explain(int move, int step) const override;
    bool movesGiveAnswerAway() const override { return true; }
    QString describeCell(Cell cell, const Frame& frame) const override;

    QString inputText(const Frame& frame) const override;
    QString expectedText(int move) const override;
    QString reasonBeyondExercise(const Frame& frame) const override;
    QJsonObject toJson() const override;
    ScenePtr mirrored() const override;

    Surface surface() const override { return {board_.size()}; }
    Highlights highlights(const Frame& frame) const override;
    Grid<int> stillKeys(const Frame& frame) const override;
    void paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const override;
    void paintMoving(const Canvas& canvas, const Frame& frame) const override;

    /// At a point in cell units, drawn as far as `progress`.
    static void paintMark(const Canvas& canvas, QPointF at, tictactoe::Mark mark, double progress = 1);
    [[nodiscard]] static QString nameOf(tictactoe::Mark mark);
    using Scene::nameOf;

private:
    [[nodiscard]] tictactoe::Board stillBoard(const Frame& frame) const;

    tictactoe::Board board_;
    int lineLength_;
    Cells moves_;
};

} // namespace chalkgrid::ui
