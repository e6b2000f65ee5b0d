#pragma once

#include "engine/grid/answers.h"
#include "ui/games/grid/drawn_exercise.h"
#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// A board of a grid exercise, with as much of its answer as is known. A path is played step by step. An
/// answer that is a board is a move, and is asked about in turn if it is a valid one. A text of moves is
/// walked, by asking about each of its beginnings.
class GridScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(GridScene)

public:
    static constexpr std::size_t mostMoves = 60;
    static constexpr std::size_t longestWalk = 200;

    /// What the solution has said, or why it cannot.
    struct Outcome {
        std::vector<grid::Reply> replies; ///< To the board, and to each answer in turn.
        std::optional<Verdict> trouble;   ///< With the next of those.
    };

    /// Replies that the exercise knows already are added to `outcome`'s.
    GridScene(DrawnExercisePtr drawn, grid::Board board, Outcome outcome = {});

    [[nodiscard]] const DrawnExercisePtr& drawn() const { return drawn_; }
    [[nodiscard]] const grid::Board& start() const { return boards_.front(); }
    /// The latest valid board by this position.
    [[nodiscard]] const grid::Board& boardAt(int position) const;
    /// These two are about a move, or about the one question of a board that has none.
    [[nodiscard]] const grid::Board& boardAsked(int move) const { return boardAt(std::max(0, move - 1)); }
    [[nodiscard]] std::string answerOf(int move) const;
    [[nodiscard]] const std::vector<grid::Reply>& replies() const { return outcome_.replies; }
    [[nodiscard]] bool isAccepted() const { return !answers_.empty(); }

    [[nodiscard]] QString parametersInWords() const;

    Pending pending() const override { return pending_; }
    ScenePtr updated() const override;
    ScenePtr workedOut(const StopToken& stop) const override;
    bool knowsAnswer() const override { return isAccepted() || outside_; }
    QString statement() const override;
    QString statementToProject() const override;

    Subject subject() const override { return tiles_.size() > 1 ? Subject::NextMove : Subject::Position; }
    int lastPosition() const override;
    int ruleCount(int move) const override;
    std::vector<int> questionMoves() const override;
    bool mayHaveMoves() const override;
    bool movesGiveAnswerAway() const override { return true; }

    Verdict verdict(int move, int position) const override;
    Question question(int move) const override;
    QStringList listing(int /*move*/) const override { return {tr("the solution answers")}; }
    Explanation explain(int move, int step) const override;
    QString positionLabel(int position) const override;
    QString describeCell(Cell cell, const Frame& frame) const override;

    QString inputText(const Frame& frame) const override;
    QString rowsText(const Frame& frame) const override;
    QString expectedText(int move) const override { return QString::fromStdString(answerOf(move)); }
    QString clipboardText(const Frame& frame) const override;
    QString reasonBeyondExercise(const Frame& frame) const override;
    QJsonObject toJson() const override;
    ScenePtr mirrored() const override;

    Surface surface() const override;
    Highlights highlights(const Frame& /*frame*/) const override { return {}; }
    Grid<int> stillKeys(const Frame& frame) const override;
    void paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const override;
    void paintMoving(const Canvas& canvas, const Frame& frame) const override;

private:
    /// What a frame draws in the cells.
    struct View {
        const grid::Tiles& tiles;
        const grid::Tiles* before = nullptr; ///< Cells that differ from these are marked.
        const grid::Tiles* coming = nullptr;
        bool isChanging = false; ///< Those cells are drawn as they move instead.
    };

    /// Returns whether there is another board to ask about.
    bool take(const grid::Reply& reply);
    /// Lays out a walk with only its ends known, if the first answer can be one.
    void beginWalk();
    void takeStep(const std::string& answer);
    [[nodiscard]] bool isWalk() const { return walkLength_ > 0; }
    [[nodiscard]] grid::Board nextToAsk() const;
    /// The position that a move leads from, and the one that it leads to. A walk is one move.
    [[nodiscard]] std::pair<int, int> spanOf(int move) const {
        return isWalk() ? std::pair(0, lastPosition()) : std::pair(move - 1, move);
    }
    [[nodiscard]] View viewOf(const Frame& frame) const;
    [[nodiscard]] const grid::Tiles& tilesAt(int position) const;
    [[nodiscard]] bool showsAnswer(const Frame& frame) const;
    [[nodiscard]] Verdict answerInWords(int move, int position) const;
    [[nodiscard]] WrittenAnswer writtenAnswer(int move) const;

    DrawnExercisePtr drawn_;
    Outcome outcome_;
    Pending pending_ = Pending::Nothing;
    std::optional<QString> outside_;   ///< Why the first board is outside the exercise.
    std::vector<grid::Board> boards_;  ///< Those that were or will be asked about.
    std::vector<std::string> answers_; ///< To those.
    std::vector<grid::Tiles> tiles_;   ///< For each position, where answers are boards of this size.
    Cells path_;
    std::size_t walkLength_ = 0;
};

/// A board of another form, with the pieces and parameters that this one also has.
[[nodiscard]] grid::Board converted(const grid::Board& board, const grid::Form& from, const grid::Form& to);

} // namespace chalkgrid::ui
