#include "ui/games/tictactoe/tree_art.h"

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/model/paint/board_painter.h"
#include "ui/model/paint/overlay_art.h"

namespace chalkgrid::ui::tree_art {

using tictactoe::GameTree;

QString scoreText(int score) {
    const QString size =
        std::abs(score) == GameTree::infinity ? QStringLiteral("∞") : QString::number(std::abs(score));
    return score == 0 ? size : (score > 0 ? QStringLiteral("+") : QStringLiteral("−")) + size;
}

QString boundOf(const GameTree::Node& node, bool prunes) {
    if (!prunes || !node.window || node.nodesWithPruning == node.nodes) {
        return {};
    }
    const int score = node.scoreWithPruning;
    return score <= node.window->alpha && score > -1 ? QStringLiteral("≤")
           : score >= node.window->beta && score < 1 ? QStringLiteral("≥")
                                                     : QString();
}

QString windowText(GameTree::Window window) {
    return QStringLiteral("α %1  β %2").arg(scoreText(window.alpha), scoreText(window.beta));
}

void paintNode(QPainter& painter, const QRectF& place, const Theme& theme, const GameTree::Node& node,
               const NodeLook& look) {
    const double unit = place.width();
    const Geometry geometry = fitBoard(
        {node.board.size()}, QRectF(place.topLeft(), QSizeF(unit, unit)).adjusted(2, 2, -2, -2), false);
    const Canvas canvas(painter, geometry, theme);
    painter.setPen(QPen(look.isMarked    ? theme.text
                        : look.isSkipped ? theme.mutedText
                                         : theme.border,
                        look.isMarked ? 2.5 : 1, look.isSkipped ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(look.isSkipped ? theme.window : look.isMarked ? theme.attentionWash : theme.surface);
    painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 7, 7);

    painter.setOpacity(look.isSkipped ? 0.35 : 1);
    paintBlankBoard(canvas);
    if (node.move) {
        overlay_art::paintTile(canvas, *node.move, 0.02,
                               overlay_art::blend(theme.paper[0], theme.attention, 0.35), Qt::NoPen);
    }
    for (const Cell cell : node.board.cells()) {
        TicTacToeScene::paintMark(canvas, pointOf(cell), node.board[cell]);
    }
    const int score = look.score.value_or(0);
    // A bound has no colour, since "at most +1" is no win.
    const bool isKnown = look.score && look.bound.isEmpty();
    const QRectF plate =
        QRectF(unit * 0.06, unit * 0.98, unit * 0.88, unit * (look.footnote.isEmpty() ? 0.44 : 0.29))
            .translated(place.topLeft());
    painter.setPen(Qt::NoPen);
    painter.setBrush(!isKnown     ? theme.window
                     : score == 0 ? theme.mutedText
                     : score > 0  ? theme.accent
                                  : theme.orange);
    painter.drawRoundedRect(plate, unit * 0.06, unit * 0.06);
    painter.setOpacity(1);

    const auto write = [&](QPointF centre, const QString& words, double height, const QColor& ink) {
        canvas.text(centre, words, height * unit / geometry.cell, ink);
    };
    const QString role = node.isLeaf()                                     ? TicTacToeScene::tr("end")
                         : node.board.playerToMove() == tictactoe::Mark::X ? TicTacToeScene::tr("max")
                                                                           : TicTacToeScene::tr("min");
    const QColor ink = isKnown ? theme.surface : look.score ? theme.text : theme.mutedText;
    write(plate.center() - QPointF(unit * 0.22, 0), role, 0.17, ink);
    write(plate.center() + QPointF(unit * 0.2, 0),
          look.score ? look.bound + scoreText(score) : QStringLiteral("?"), look.bound.isEmpty() ? 0.26 : 0.2,
          ink);
    write(place.topLeft() + QPointF(unit / 2, unit * 1.375), look.footnote, 0.16, theme.mutedText);
}

void paintBranch(QPainter& painter, const QRectF& parent, const QRectF& child, const Theme& theme,
                 Branch branch) {
    // Along a rail, which can be followed however far apart the two are.
    const QPointF from(parent.center().x(), parent.bottom());
    const QPointF to(child.center().x(), child.top());
    const double gap = to.y() - from.y();
    const double rail = from.y() + gap * 0.6;
    const bool passes = branch == Branch::PassesValueUp;
    painter.setPen(QPen(passes ? theme.text : theme.mutedText, passes ? 3 : 1.2,
                        branch == Branch::Skipped ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({from + QPointF(0, passes ? gap * 0.3 : 0), {from.x(), rail}, {to.x(), rail}, to}));
    if (passes) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawPolygon(
            QPolygonF({from, from + QPointF(-0.25, 0.42) * gap, from + QPointF(0.25, 0.42) * gap}));
    }
}

} // namespace chalkgrid::ui::tree_art
