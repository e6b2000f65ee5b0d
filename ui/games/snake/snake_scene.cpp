#include "ui/games/snake/snake_scene.h"

#include "engine/snake/check/problem.h"
#include "engine/snake/notation.h"
#include "ui/base/json.h"

namespace chalkgrid::ui {

SnakeScene::SnakeScene(snake::Drawing start, snake::Variant variant, const std::vector<Direction>& moves)
    : start_(std::move(start)), variant_(variant), faults_(snake::findFaults(start_, variant)),
      hasWalls_(!start_.find(snake::wall).empty()) {
    std::optional<snake::Board> board = snake::boardOf(start_, variant);
    if (!board) {
        return;
    }
    trail_.assign(board->body.rbegin(), board->body.rend());
    length_ = static_cast<int>(trail_.size());
    const int lap = std::max(start_.size().width, start_.size().height);
    while (!loses_ && lastPosition() < savedMoves_ + lap) {
        const bool saved = savedMoves_ == lastPosition() && savedMoves_ < std::ssize(moves) &&
                           snake::canSteer(*board, moves[savedMoves_]);
        const snake::Outcome outcome =
            snake::advance(*board, saved ? moves[savedMoves_++] : board->heading());
        moves_.push_back(outcome.direction);
        loses_ = outcome.lost();
        if (!loses_) {
            trail_.push_back(outcome.target);
        }
        if (outcome.eatsApple) {
            appleEatenAt_ = lastPosition();
        }
    }
}

snake::Board SnakeScene::boardAt(int position) const {
    snake::Board board{snake::groundOf(start_), {}, variant_};
    const auto tail = trail_.begin() + (hasLostAt(position) ? position - 1 : position);
    board.body.assign(std::make_reverse_iterator(tail + length_), std::make_reverse_iterator(tail));
    if (appleEatenAt_ && position >= *appleEatenAt_) {
        board.ground[trail_[*appleEatenAt_ + length_ - 1]] = snake::empty;
    }
    return board;
}

snake::Drawing SnakeScene::drawingAt(int position) const {
    return isValid() ? snake::draw(boardAt(position)) : start_;
}

SnakeScene::Move SnakeScene::moveAt(int move) const {
    Move made{boardAt(move - 1)};
    snake::Board board = made.before;
    made.steered = moves_[move - 1] != board.heading();
    made.outcome = snake::advance(board, moves_[move - 1], Trace(made.steps));
    // The exercise has no walls, so a board without them is spared that line.
    if (!hasWalls_) {
        std::erase(made.steps, Step<snake::Rule>{snake::Rule::OnWall, false});
    }
    // Where the board wraps, that line asks about the step before it is brought back in.
    if (variant_.wraps) {
        std::ranges::find(made.steps, snake::Rule::OffBoard, &Step<snake::Rule>::rule)->holds =
            !start_.contains(made.before.head() + stepOf(made.outcome.direction));
    }
    return made;
}

std::vector<Direction> SnakeScene::firstMoves(int count) const {
    return {moves_.begin(), moves_.begin() + count};
}

std::vector<Direction> SnakeScene::savedMovesFrom(int position) const {
    // A loss leaves the board as it was before that move.
    const int made = position - (hasLostAt(position) ? 1 : 0);
    return {moves_.begin() + std::min(made, savedMoves_), moves_.begin() + savedMoves_};
}

ScenePtr SnakeScene::transformedFrom(int position, Symmetry symmetry) const {
    std::vector<Direction> moves = savedMovesFrom(position);
    for (Direction& move : moves) {
        move = symmetry == Symmetry::RotateClockwise ? turned(move, 1)
               : stepOf(move).x != 0                 ? opposite(move)
                                                     : move;
    }
    return std::make_shared<SnakeScene>(transformed(drawingAt(position), symmetry), variant_, moves);
}

ScenePtr SnakeScene::mirrored() const {
    return transformedFrom(0, Symmetry::MirrorLeftRight);
}

int SnakeScene::ruleCount(int move) const {
    return move == 0 ? 0 : static_cast<int>(moveAt(move).steps.size());
}

std::vector<int> SnakeScene::questionMoves() const {
    std::vector<int> moves;
    for (int move = 1; move <= std::min(std::max(1, savedMoves_), lastPosition()); ++move) {
        moves.push_back(move);
    }
    return moves;
}

QString SnakeScene::inputText(const Frame& frame) const {
    return QString::fromStdString(snake::write(drawingAt(std::max(0, askedMove(frame.at) - 1))));
}

QString SnakeScene::expectedText(int move) const {
    if (!isValid()) {
        return {};
    }
    return QString::fromStdString(hasLostAt(move) ? snake::writeLoss() : snake::write(drawingAt(move)));
}

QString SnakeScene::clipboardText(const Frame& frame) const {
    return QString::fromStdString(snake::write(drawingAt(positionOnShow(frame))));
}

QString SnakeScene::reasonBeyondExercise(const Frame& frame) const {
    if (!isValid()) {
        return tr("the snake is not valid");
    }
    const Move move = moveAt(askedMove(frame.at));
    return std::max(start_.size().width, start_.size().height) > snake::maxExerciseSide
               ? tr("the exercise's boards go up to %1 × %1").arg(snake::maxExerciseSide)
           : hasWalls_                                      ? tr("the exercise has no walls")
           : !move.before.ground.find(snake::apple).empty() ? tr("the exercise has no apple")
           : move.steered                                   ? tr("the exercise's snake only goes straight on")
                                                            : QString();
}

QJsonObject SnakeScene::toJson() const {
    QJsonObject board{{"board", json::fromLines(snake::write(start_))}};
    if (savedMoves_ > 0) {
        board["moves"] = QString::fromStdString(snake::writeMoves(firstMoves(savedMoves_)));
    }
    return board;
}

} // namespace chalkgrid::ui
