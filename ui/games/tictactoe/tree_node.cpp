#include "ui/games/tictactoe/tree_node.h"

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/games/tictactoe/tree_art.h"
#include "ui/model/paint/preferences.h"

namespace chalkgrid::ui {

TreeNode::TreeNode(const tictactoe::GameTree::Node& position, bool prunes, const Preferences& preferences,
                   QWidget* parent)
    : QAbstractButton(parent), node(position), preferences_(preferences) {
    setCheckable(!node.isLeaf());
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(node.isLeaf() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setPrunes(prunes);
    show();
}

void TreeNode::setPrunes(bool prunes) {
    prunes_ = prunes;
    const QString what =
        node.move
            ? tr("%1 at %2").arg(TicTacToeScene::nameOf(node.board[*node.move]), Scene::nameOf(*node.move))
            : tr("The board on show");
    setAccessibleName(
        isSkipped()
            ? tr("%1: skipped").arg(what)
            : tr("%1: value %2").arg(what, tree_art::boundOf(node, prunes) + tree_art::scoreText(score())));
    setAccessibleDescription(
        isSkipped()
            ? tr("A move before this one, here or further up, raised α or lowered β until α ≥ β. So the "
                 "other player would not come this way.")
            : tr("Nodes from here: %L1, with alpha-beta %L2.").arg(node.nodes).arg(node.nodesWithPruning));
    setToolTip(accessibleName() + u'\n' + accessibleDescription());
    for (const auto& branch : branches) {
        branch->setPrunes(prunes);
    }
}

QString TreeNode::footnote() const {
    return !prunes_ ? QString() : node.window ? tree_art::windowText(*node.window) : tr("skipped");
}

void TreeNode::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    tree_art::paintNode(painter, rect(), preferences_.theme(), node,
                        {.score = isSkipped() ? std::nullopt : std::optional(score()),
                         .bound = tree_art::boundOf(node, prunes_),
                         .footnote = footnote(),
                         .isSkipped = isSkipped(),
                         .isMarked = hasFocus() || (underMouse() && isCheckable())});
}

} // namespace chalkgrid::ui
