#pragma once

#include "engine/snake/rules.h"
#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// A start, the moves steered from it, and then straight on until the snake loses or has gone once round.
class SnakeScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(SnakeScene)

public:
    /// One move, run again with its steps recorded.
    struct Move {
        snake::Board before;
        snake::Outcome outcome;
        std::vector<Step<snake::Rule>> steps;
        bool steered = false;
    };

    /// Moves from one that goes back into the neck, or after one that loses, are left out.
    explicit SnakeScene(snake::Drawing start, snake::Variant variant = {},
                        const std::vector<Direction>& moves = {});

    [[nodiscard]] snake::Variant variant() const { return variant_; }
    [[nodiscard]] bool hasLostAt(int position) const { return loses_ && position == lastPosition(); }

    [[nodiscard]] bool isValid() const { return faults_.empty(); }
    [[nodiscard]] snake::Drawing drawingAt(int position) const;
    /// These two need a valid snake. A loss leaves the board as it was.
    [[nodiscard]] snake::Board boardAt(int position) const;
    [[nodiscard]] Move moveAt(int move) const;
    /// The first `count` moves, steered or not.
    [[nodiscard]] std::vector<Direction> firstMoves(int count) const;
    [[nodiscard]] int savedMoveCount() const { return savedMoves_; }
    /// The saved moves that are still to come at this position.
    [[nodiscard]] std::vector<Direction> savedMovesFrom(int position) const;
    /// The board from this position on, moves and all, turned over or round.
    [[nodiscard]] ScenePtr transformedFrom(int position, Symmetry symmetry) const;

    Subject subject() const override { return Subject::NextMove; }
    int lastPosition() const override { return static_cast<int>(moves_.size()); }
    int ruleCount(int move) const override;
    std::vector<int> questionMoves() const override;
    bool movesGiveAnswerAway() const override { return true; }

    Verdict verdict(int move, int position) const override;
    Question question(int move) const override;
    QStringList listing(int move) const override;
    Explanation explain(int move, int step) const override;
    QString describeCell(Cell cell, const Frame& frame) const override;

    QString inputText(const Frame& frame) const override;
    QString expectedText(int move) const override;
    QString clipboardText(const Frame& frame) const override;
    QString reasonBeyondExercise(const Frame& frame) const override;
    QJsonObject toJson() const override;
    ScenePtr mirrored() const override;

    Surface surface() const override { return {start_.size(), 0.22}; }
    Highlights highlights(const Frame& frame) const override;
    Grid<int> stillKeys(const Frame& frame) const override;
    void paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const override;
    void paintMoving(const Canvas& canvas, const Frame& frame) const override;

    [[nodiscard]] static QString nameOf(Direction direction);
    using Scene::nameOf;

private:
    [[nodiscard]] snake::Drawing groundOnShow(const Frame& frame) const;

    snake::Drawing start_;
    snake::Variant variant_;
    bool loses_ = false;
    std::vector<snake::Fault> faults_;
    bool hasWalls_ = false;
    std::vector<Direction> moves_;
    int savedMoves_ = 0;
    Cells trail_; ///< From the first tail to the last head: each position's body is a stretch of it.
    int length_ = 0;
    std::optional<int> appleEatenAt_;
};

} // namespace chalkgrid::ui
