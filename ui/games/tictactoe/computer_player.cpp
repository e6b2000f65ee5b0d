#include "ui/games/tictactoe/computer_player.h"

#include "ui/games/tictactoe/minimax_analyst.h"
#include "ui/games/tictactoe/tictactoe_editor.h"
#include "ui/model/lesson/session.h"

#include <QPointer>
#include <QRandomGenerator>

namespace chalkgrid::ui {

ComputerPlayer::ComputerPlayer(Session& session) : session_(session) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ComputerPlayer::choose);
    connect(&session.editor(), &Editor::edited, this, [this](const Edit& edit) {
        if (edit.arrival == Arrival::Animate && hasTurn()) {
            think(OpenStep(session_));
        }
    });
    // A click that comes before the reply is the user's next move, not the computer's.
    static_cast<TicTacToeEditor&>(session.editor()).deferMove = [self = QPointer(this)](Cell cell) {
        if (self == nullptr || !self->isThinking()) {
            return false;
        }
        self->waitingMove_ = cell;
        if (self->pause_.isActive()) {
            self->pause_.start(0);
        }
        return true;
    };
    connect(&session.editor(), &Editor::modeChanged, this, &ComputerPlayer::giveUp);
    connect(&session.player(), &Player::changed, this, [this] {
        if (askedOf_ != session_.player().scene() || position_ != session_.player().positionOnShow()) {
            giveUp();
        }
    });
}

const TicTacToeScene& ComputerPlayer::scene() const {
    return session_.player().scene()->as<TicTacToeScene>();
}

void ComputerPlayer::setSide(tictactoe::Mark side) {
    side_ = side;
    giveUp();
    if (side != tictactoe::Mark::None) {
        moveIfItsTurn();
    }
}

bool ComputerPlayer::hasTurn() const {
    const TicTacToeScene::Judged judged = scene().judgedAt(session_.player().positionOnShow());
    return judged.judgement.playGoesOn() && judged.board.playerToMove() == side_;
}

void ComputerPlayer::moveIfItsTurn() {
    session_.editor().setMode(TicTacToeEditor::Play);
    if (hasTurn()) {
        think(std::nullopt);
    }
}

void ComputerPlayer::think(std::optional<OpenStep> answered) {
    askedOf_ = session_.player().scene();
    position_ = session_.player().positionOnShow();
    answered_ = std::move(answered);
    // The move that it answers is drawn to its end first.
    pause_.start(session_.player().frame().motion ? 520 : 0);
    emit changed();
}

void ComputerPlayer::choose() {
    const tictactoe::Board board = scene().boardAt(position_);
    fitSolver(solver_, board.size(), scene().lineLength());
    job_.start([this, board, solver = solver_, rate = mistakeRate_](BackgroundJob::Run& /*run*/) {
        Random random(QRandomGenerator::global()->generate64());
        return [this, cell = tictactoe::chooseMove(*solver, board, rate, random).value()] { play(cell); };
    });
}

void ComputerPlayer::play(Cell cell) {
    Cells moves(scene().moves().begin(), scene().moves().begin() + position_);
    moves.push_back(cell);
    const std::optional<OpenStep> answered = answered_;
    const std::optional<Cell> waitingMove = waitingMove_;
    const Edit edit{answered ? tr("Move and Reply") : tr("Computer's Move"),
                    std::make_shared<TicTacToeScene>(scene().surface().size, scene().lineLength(), moves),
                    position_ + 1, Arrival::Animate};
    if (answered) {
        answered->amend(edit);
    } else {
        emit session_.editor().edited(edit);
    }
    if (waitingMove) {
        session_.editor().click(*waitingMove);
    }
}

void ComputerPlayer::giveUp() {
    pause_.stop();
    job_.cancel();
    askedOf_ = nullptr;
    answered_.reset();
    waitingMove_.reset();
    emit changed();
}

} // namespace chalkgrid::ui
