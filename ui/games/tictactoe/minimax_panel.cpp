#include "ui/games/tictactoe/minimax_panel.h"

#include "ui/games/tictactoe/tictactoe_editor.h"
#include "ui/games/tictactoe/tree_window.h"
#include "ui/model/lesson/session.h"
#include "ui/widgets/look/controls.h"

#include <QSlider>

namespace chalkgrid::ui {
namespace {

using tictactoe::Mark;
using tictactoe::Result;

QString describeReview(const MinimaxFindings& found) {
    QStringList lines;
    if (found.review.unknownTurns > 0) {
        lines.append(MinimaxPanel::tr("Unknown up to move %1.").arg(found.review.unknownTurns));
    }
    for (const tictactoe::Blunder& blunder : found.review.blunders) {
        const QString words =
            blunder.before == Result::Draw  ? MinimaxPanel::tr("Move %1: %2 at %3 turned a draw into a loss.")
            : blunder.after == Result::Draw ? MinimaxPanel::tr("Move %1: %2 at %3 turned a win into a draw.")
                                            : MinimaxPanel::tr("Move %1: %2 at %3 turned a win into a loss.");
        const Cell cell = found.game[blunder.turn];
        lines.append(words.arg(QString::number(blunder.turn + 1), TicTacToeScene::nameOf(found.board[cell]),
                               Scene::nameOf(cell)));
    }
    return lines.isEmpty() ? MinimaxPanel::tr("No move has thrown away a win or a draw.") : lines.join(u'\n');
}

} // namespace

MinimaxPanel::MinimaxPanel(Session& session)
    : AnalysisPanel(session, std::make_unique<MinimaxAnalyst>(session.player())), session_(session),
      solver_(static_cast<MinimaxAnalyst&>(analyst())), computer_(session), effort_(toolButton({})),
      pairs_(new Segments(tr("Whose pairs are drawn"), {tr("O's pairs"), tr("X's pairs")})),
      review_(wrappingLabel()) {
    QPushButton* tree = toolButton(tr("Game tree…"), tr("The whole tree of this board, with every value"));
    addRow({pairs_, createSteppingButton(tr("Step through minimax")), tree, effort_});
    addComputerControls();
    reviewHeading_ = addHeading(tr("The game so far"));
    add(review_);

    connect(pairs_, &Segments::chosen, this,
            [this](int index) { solver_.showPairsOf(index == 0 ? Mark::O : Mark::X); });
    connect(tree, &QPushButton::clicked, this, &MinimaxPanel::openTree);
    connect(effort_, &QPushButton::clicked, this,
            [this] { solver_.isBusy() ? solver_.cancel() : solver_.searchLonger(); });
    const auto followMode = [this] {
        solver_.setJudgesAnyOrder(session_.editor().mode() == TicTacToeEditor::Play);
    };
    followMode();
    connect(&session.editor(), &Editor::modeChanged, this, followMode);
}

void MinimaxPanel::addComputerControls() {
    addHeading(tr("The computer plays"));
    auto* side =
        new Segments(tr("The side that the computer plays"),
                     {tr("Neither"), TicTacToeScene::nameOf(Mark::X), TicTacToeScene::nameOf(Mark::O)});
    QPushButton* fresh = toolButton(tr("New game"), tr("Play from an empty board"));
    QPushButton* move =
        toolButton(tr("Let it move"), tr("After undo or a step back, the computer waits to be asked"));
    QLabel* mistakes = wrappingLabel();
    auto* rate = new QSlider(Qt::Horizontal);
    constexpr int percentPerStep = 5;
    rate->setRange(0, 100 / percentPerStep);
    rate->setPageStep(2);
    rate->setAccessibleName(tr("How often the computer makes a mistake"));
    rate->setFocusPolicy(Qt::TabFocus);
    addRow({side});
    add(mistakes);
    add(rate);
    addRow({fresh, move});

    const auto followRate = [=, this] {
        const int percent = rate->value() * percentPerStep;
        computer_.setMistakeRate(percent / 100.0);
        mistakes->setText(percent == 0 ? tr("Mistakes: none")
                                       : tr("Mistakes: %1% of its moves").arg(percent));
    };
    computer_.setParent(this);
    const auto followTurn = [=, this] { move->setEnabled(computer_.hasTurn() && !computer_.isThinking()); };
    followRate();
    followTurn();
    connect(rate, &QSlider::valueChanged, this, followRate);
    connect(&computer_, &ComputerPlayer::changed, this, followTurn);
    connect(side, &Segments::chosen, this,
            [this](int index) { computer_.setSide(static_cast<Mark>(index)); });
    connect(move, &QPushButton::clicked, &computer_, &ComputerPlayer::moveIfItsTurn);
    connect(fresh, &QPushButton::clicked, this, [this] {
        session_.lesson().put(session_.game(), tr("New Game"),
                              {session_.game().blank(*session_.player().scene())});
        computer_.moveIfItsTurn();
    });
}

void MinimaxPanel::refresh() {
    const std::optional<MinimaxFindings>& found = solver_.found();
    effort_->setText(solver_.isBusy() ? tr("Cancel") : tr("Search longer"));
    effort_->setVisible(found && !found->isComplete());
    pairs_->setVisible(found && found->hasTwoPairings());
    const bool reviewed = found && !found->game.empty();
    reviewHeading_->setVisible(reviewed);
    review_->setText(reviewed ? describeReview(*found) : QString());
}

void MinimaxPanel::openTree() {
    if (!tree_) {
        tree_ = new TreeWindow(session_.player(), this);
    }
    bringUp(*tree_);
}

} // namespace chalkgrid::ui
