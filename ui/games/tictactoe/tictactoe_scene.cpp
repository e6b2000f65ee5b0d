#include "ui/games/tictactoe/tictactoe_scene.h"

#include "engine/tictactoe/history.h"
#include "engine/tictactoe/notation.h"
#include "ui/base/json.h"

namespace chalkgrid::ui {

TicTacToeScene::TicTacToeScene(const tictactoe::Board& board, int lineLength)
    : board_(board), lineLength_(lineLength),
      moves_(tictactoe::gameLeadingTo(board, lineLength).value_or(Cells())) {}

TicTacToeScene::TicTacToeScene(Size size, int lineLength, Cells moves)
    : board_(tictactoe::boardAfter(size, moves, static_cast<int>(moves.size()))), lineLength_(lineLength),
      moves_(std::move(moves)) {}

tictactoe::Board TicTacToeScene::boardAt(int position) const {
    return position == lastPosition() ? board_ : tictactoe::boardAfter(board_.size(), moves_, position);
}

TicTacToeScene::Judged TicTacToeScene::judgedAt(int position) const {
    Judged judged{boardAt(position)};
    judged.judgement = tictactoe::judge(judged.board, lineLength_, Trace(judged.steps));
    return judged;
}

QString TicTacToeScene::inputText(const Frame& frame) const {
    return QString::fromStdString("1\n" + tictactoe::write(boardAt(frame.at.move)));
}

QString TicTacToeScene::expectedText(int move) const {
    return QString::fromStdString(std::string(tictactoe::nameOf(judgedAt(move).judgement.verdict)) + '\n');
}

QString TicTacToeScene::reasonBeyondExercise(const Frame& /*frame*/) const {
    return board_.size() == tictactoe::classicSize && lineLength_ == tictactoe::classicLineLength
               ? QString()
               : tr("the exercise's board is 3 × 3, with a line of 3");
}

ScenePtr TicTacToeScene::mirrored() const {
    const auto across = [this](Cell cell) {
        return transformed(cell, board_.size(), Symmetry::MirrorLeftRight);
    };
    if (!moves_.empty()) {
        Cells moves;
        std::ranges::transform(moves_, std::back_inserter(moves), across);
        return std::make_shared<TicTacToeScene>(board_.size(), lineLength_, moves);
    }
    tictactoe::Board board(board_.size());
    for (const Cell cell : board_.cells()) {
        board.set(across(cell), board_[cell]);
    }
    return std::make_shared<TicTacToeScene>(board, lineLength_);
}

QJsonObject TicTacToeScene::toJson() const {
    QJsonObject board{{"board", json::fromLines(tictactoe::write(board_))}, {"line", lineLength_}};
    if (!moves_.empty() && moves_ != tictactoe::gameLeadingTo(board_, lineLength_)) {
        QStringList order;
        for (const Cell move : moves_) {
            order.append(QStringLiteral("%1,%2").arg(move.y).arg(move.x));
        }
        board["order"] = order.join(u' ');
    }
    return board;
}

} // namespace chalkgrid::ui
