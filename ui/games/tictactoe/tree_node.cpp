#include "ui/games/tictactoe/tree_node.h"

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/model/board_painter.h"
#include "ui/model/overlay_art.h"
#include "ui/model/preferences.h"

namespace chalkgrid::ui {
namespace {

using tictactoe::GameTree;
using tictactoe::Mark;
using tictactoe::Value;

QString scoreText(int score) {
    const QString size =
        std::abs(score) == GameTree::infinity ? QStringLiteral("∞") : QString::number(std::abs(score));
    return score == 0 ? size : (score > 0 ? QStringLiteral("+") : QStringLiteral("−")) + size;
}

void paintPosition(const Canvas& canvas, const GameTree::Node& node) {
    paintBlankBoard(canvas);
    if (node.move) {
        overlay_art::paintTile(canvas, *node.move, 0.02,
                               overlay_art::blend(canvas.theme.paper[0], canvas.theme.attention, 0.35),
                               Qt::NoPen);
    }
    for (const Cell cell : node.board.cells()) {
        TicTacToeScene::paintMark(canvas, pointOf(cell), node.board[cell]);
    }
}

} // namespace

TreeNode::TreeNode(const GameTree::Node& position, const Preferences& preferences, QWidget* parent)
    : QAbstractButton(parent), node(position), preferences_(preferences) {
    setCheckable(!node.isLeaf());
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(node.isLeaf() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    const QString what =
        node.move
            ? tr("%1 at %2").arg(TicTacToeScene::nameOf(node.board[*node.move]), Scene::nameOf(*node.move))
            : tr("The board on show");
    setAccessibleName(tr("%1: value %2").arg(what, valueText()));
    setAccessibleDescription(tr("%1. Nodes from here: %L2, with alpha-beta %L3.")
                                 .arg(windowText())
                                 .arg(node.nodes)
                                 .arg(node.nodesWithPruning));
    setToolTip(accessibleName() + u'\n' + accessibleDescription());
    show();
}

QString TreeNode::valueText() const {
    return scoreText(static_cast<int>(node.value));
}

QString TreeNode::windowText() const {
    return node.window ? tr("α %1  β %2").arg(scoreText(node.window->alpha), scoreText(node.window->beta))
                       : tr("skipped");
}

void TreeNode::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = preferences_.theme();
    const double unit = width();
    QPainter painter(this);
    const Geometry geometry =
        fitBoard({node.board.size()}, QRectF(0, 0, unit, unit).adjusted(2, 2, -2, -2), false);
    const Canvas canvas(painter, geometry, theme);
    const bool marked = hasFocus() || (underMouse() && isCheckable());
    painter.setPen(QPen(marked             ? theme.text
                        : node.isSkipped() ? theme.mutedText
                                           : theme.border,
                        marked ? 2 : 1, node.isSkipped() ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(node.isSkipped() ? theme.window : theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);

    painter.setOpacity(node.isSkipped() ? 0.35 : 1);
    paintPosition(canvas, node);
    const QColor colour = node.isSkipped() || node.value == Value::Draw ? theme.mutedText
                          : node.value == Value::XWin                   ? theme.accent
                                                                        : theme.orange;
    const QRectF plate(unit * 0.07, unit * 0.99, unit * 0.86, unit * 0.26);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, node.isSkipped() ? 0.3 : 1));
    painter.drawRoundedRect(plate, unit * 0.06, unit * 0.06);
    painter.setOpacity(1);

    const auto write = [&](QPointF centre, const QString& words, double height, const QColor& ink) {
        canvas.text(centre, words, height * unit / geometry.cell, ink);
    };
    const QString role = node.isLeaf()                          ? tr("end")
                         : node.board.playerToMove() == Mark::X ? tr("max")
                                                                : tr("min");
    const QColor ink = node.isSkipped() ? theme.mutedText : theme.surface;
    write(plate.center() - QPointF(unit * 0.2, 0), role, 0.16, ink);
    write(plate.center() + QPointF(unit * 0.22, 0), valueText(), 0.22, ink);
    write({unit / 2, unit * 1.365}, windowText(), 0.15, theme.mutedText);
}

} // namespace chalkgrid::ui
