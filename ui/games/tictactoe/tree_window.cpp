#include "ui/games/tictactoe/tree_window.h"

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/games/tictactoe/tree_view.h"
#include "ui/model/board/analyst.h"
#include "ui/widgets/look/controls.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace chalkgrid::ui {

using tictactoe::GameTree;

TreeWindow::TreeWindow(Player& player, QWidget* parent)
    : QDialog(parent, Qt::Window), player_(player), counts_(wrappingLabel()),
      bestLine_(toolButton(tr("Best line"), tr("Open the moves whose value reaches the top"))),
      openAll_(toolButton(tr("Open all"), tr("For trees of up to %1 nodes").arg(TreeView::mostOpenedAtOnce))),
      closeAll_(toolButton(tr("Close all"), tr("Show only the first moves"))),
      view_(new TreeView(player.preferences())) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Game Tree"));
    resize(parent->window()->size() * 0.94);
    counts_->setStyleSheet(QStringLiteral("font-weight: 600; font-size: %1px")
                               .arg(qRound(player.preferences().textPixels() * 1.3)));

    auto* top = new QHBoxLayout;
    top->addWidget(counts_, 1);
    QPushButton* reveal = toolButton(tr("Reveal"), tr("Show the answer"));
    setRole(reveal, "primary");
    top->addWidget(reveal);
    auto* prunes = new QCheckBox(tr("Alpha-beta"));
    prunes->setToolTip(tr("Grey out the boards that it skips"));
    connect(prunes, &QCheckBox::toggled, view_, &TreeView::setPrunes);
    top->addWidget(prunes);
    top->addWidget(bestLine_);
    top->addWidget(openAll_);
    top->addWidget(closeAll_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(view_, 1);
    column->addWidget(wrappingLabel(
        tr("Click a board to open or close it. +1 is a win for X, 0 a draw and −1 a win for O, however slow. "
           "X takes the highest value below (max) and O the lowest (min); the arrow shows which is kept. "
           "Alpha-beta gets the same value at the top without the grey boards, but below it may know only a "
           "bound, ≤ or ≥. α and β are what X and O are already sure of when it arrives at a board."),
        "muted"));

    connect(bestLine_, &QPushButton::clicked, view_, &TreeView::openBestLine);
    connect(openAll_, &QPushButton::clicked, view_, &TreeView::openAll);
    connect(closeAll_, &QPushButton::clicked, view_, &TreeView::closeAll);
    connect(reveal, &QPushButton::clicked, &player, &Player::reveal);
    const auto offerReveal = [reveal, &player] { reveal->setHidden(!player.canReveal()); };
    connect(&player, &Player::changed, reveal, offerReveal);
    offerReveal();
    connect(&player, &Player::changed, this, &TreeWindow::follow);
    follow();
}

void TreeWindow::follow() {
    if (const std::optional<Verdict> reason = reasonToWithhold(player_)) {
        root_.reset();
        showNoTree(reason->detail);
        return;
    }
    const auto& scene = player_.scene()->as<TicTacToeScene>();
    const std::pair root(scene.boardAt(player_.positionOnShow()), scene.lineLength());
    if (std::exchange(root_, root) == root) {
        return;
    }
    if (const auto empty = std::ssize(root.first.find(tictactoe::Mark::None));
        empty > GameTree::maxEmptyCells) {
        showNoTree(tr("The tree is drawn for boards with up to %1 empty cells, and this one has %2.")
                       .arg(GameTree::maxEmptyCells)
                       .arg(empty));
        return;
    }
    showNoTree(tr("Counting…"));
    job_.start([this, root](BackgroundJob::Run& /*run*/) {
        return [this, tree = GameTree::of(root.first, root.second)] {
            if (!tree) {
                showNoTree(tr("No game reaches this board, so it has no tree."));
                return;
            }
            counts_->setText(tr("Nodes without pruning: %L1.   With alpha-beta: %L2.")
                                 .arg(tree->root().nodes)
                                 .arg(tree->root().nodesWithPruning));
            view_->setTree(tree);
            bestLine_->setEnabled(true);
            closeAll_->setEnabled(true);
            openAll_->setEnabled(tree->root().nodes <= TreeView::mostOpenedAtOnce);
        };
    });
}

void TreeWindow::showNoTree(const QString& reason) {
    job_.cancel();
    counts_->setText(reason);
    view_->setTree(std::nullopt);
    for (QPushButton* button : {bestLine_, openAll_, closeAll_}) {
        button->setEnabled(false);
    }
}

} // namespace chalkgrid::ui
