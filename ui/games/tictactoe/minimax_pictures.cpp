// What MinimaxRecording draws.
#include "ui/games/tictactoe/minimax_recording.h"
#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/games/tictactoe/tree_art.h"
#include "ui/model/paint/overlay_art.h"

#include <cmath>

namespace chalkgrid::ui {
namespace {

using tictactoe::GameTree;
using tictactoe::TreeWalk;

/// The moves that are being tried, numbered, and the values of the first moves that are known.
class TrialOverlay : public Overlay {
public:
    TrialOverlay(const TreeWalk& walk, const TreeWalk::Moment& moment) {
        for (const TreeWalk::Call& call : moment.calls) {
            if (call.node.move) {
                tried_.emplace_back(*call.node.move, call.node.board[*call.node.move]);
            }
        }
        const TreeWalk::Call& root = moment.calls.front();
        for (int child = 0; child < root.returned && tried_.empty(); ++child) {
            if (!best_ && root.isDone() && root.best == walk.scoreOf(root.children[child])) {
                best_ = root.children[child].move;
            }
            values_.emplace_back(*root.children[child].move,
                                 tree_art::boundOf(root.children[child], walk.prunes()) +
                                     tree_art::scoreText(walk.scoreOf(root.children[child])));
        }
    }

    void paintOver(const Canvas& canvas) const override {
        int number = 0;
        for (const auto& [cell, mark] : tried_) {
            overlay_art::paintTile(canvas, cell, 0.05,
                                   overlay_art::blend(canvas.theme.paper[0], canvas.theme.attention, 0.3),
                                   Qt::NoPen);
            canvas.painter.setOpacity(0.55);
            TicTacToeScene::paintMark(canvas, pointOf(cell), mark);
            canvas.painter.setOpacity(1);
            const QPointF corner = canvas.geometry.toPixels(pointOf(cell) + QPointF(0.32, -0.32));
            canvas.disc(corner, 0.17, canvas.theme.text);
            canvas.text(corner, QString::number(++number), 0.25, canvas.theme.surface);
        }
        if (best_) {
            overlay_art::paintTile(canvas, *best_, 0.07, canvas.theme.accentWash,
                                   canvas.pen(canvas.theme.accent, 0.04));
        }
        for (const auto& [cell, value] : values_) {
            canvas.text(canvas.geometry.centreOf(cell), value, 0.36, canvas.theme.text);
        }
    }

private:
    std::vector<std::pair<Cell, tictactoe::Mark>> tried_;
    std::vector<std::pair<Cell, QString>> values_;
    std::optional<Cell> best_;
};

/// The boards that the figure shows, in columns and levels. A small tree is shown whole. Of any other there
/// are the rows along the calls in progress, the last few of them.
class TreeFigure {
public:
    TreeFigure(const TreeWalk& walk, TreeWalk::Moment moment) : walk_(walk), moment_(std::move(moment)) {
        constexpr std::uint64_t mostNodes = 24;
        constexpr int mostColumns = 8;
        const GameTree::Node& root = walk.tree().root();
        if (root.nodes <= mostNodes) {
            addWhole(root, -1, 0, Stage::Called);
        }
        if (boards_.empty() || columns_ > mostColumns) {
            boards_.clear();
            addRows();
        }
    }

    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
        constexpr double across = 1.1;
        constexpr double down = tree_art::heightRatio + 0.3;
        const double unit = std::floor(std::min(area.width() / (columns_ * across),
                                                area.height() / (std::max(3, levels_) * down - 0.25)));
        const auto placeOf = [&](const Shown& shown) {
            return QRectF(
                std::round(area.center().x() + ((shown.column - (columns_ - 1) / 2.0) * across - 0.5) * unit),
                std::round(area.top() + 1 + shown.level * down * unit), unit, unit * tree_art::heightRatio);
        };
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Shown& shown : boards_) {
            if (shown.parent >= 0) {
                tree_art::paintBranch(painter, placeOf(boards_[shown.parent]), placeOf(shown), theme,
                                      shown.branch);
            }
            tree_art::paintNode(painter, placeOf(shown), theme, shown.node, shown.look);
        }
        if (rowsAbove_ > 0) {
            const QRectF top = placeOf(boards_.front());
            painter.setFont(textFont(std::max(11.0, unit * 0.2)));
            painter.setPen(theme.mutedText);
            painter.drawText(
                QRectF(top.topRight() + QPointF(unit * 0.15, 0), QPointF(area.right(), top.bottom())),
                Qt::TextWordWrap,
                MinimaxRecording::tr("↑ %n row above|↑ %n rows above", nullptr, rowsAbove_));
        }
    }

private:
    enum class Stage : std::uint8_t { Waiting, Called, Returned, Skipped };

    struct Shown {
        GameTree::Node node;
        int parent = -1;
        int level = 0;
        double column = 0;
        tree_art::NodeLook look;
        tree_art::Branch branch = tree_art::Branch::Plain;
        bool hasKept = false; ///< One of its branches has the arrow.
    };

    [[nodiscard]] Stage stageOfChild(Stage parent, int depth, int child, const GameTree::Node& node) const {
        if (parent != Stage::Called) {
            return parent == Stage::Returned && walk_.prunes() && node.isSkipped() ? Stage::Skipped : parent;
        }
        const TreeWalk::Call& call = moment_.calls[depth];
        return child < call.returned                                             ? Stage::Returned
               : call.isCut                                                      ? Stage::Skipped
               : child == call.returned && depth + 1 < std::ssize(moment_.calls) ? Stage::Called
                                                                                 : Stage::Waiting;
    }

    int add(const GameTree::Node& node, int parent, int depth, Stage stage) {
        Shown shown{node, parent, parent < 0 ? 0 : boards_[parent].level + 1};
        if (stage == Stage::Called) {
            const TreeWalk::Call& call = moment_.calls[depth];
            const QString soFar =
                node.board.playerToMove() == tictactoe::Mark::X ? QStringLiteral("≥") : QStringLiteral("≤");
            shown.look = {call.best, call.isDone() ? tree_art::boundOf(node, walk_.prunes()) : soFar,
                          walk_.prunes() ? tree_art::windowText(call.window) : QString(), false,
                          &call == &moment_.calls.back()};
        } else if (stage == Stage::Returned) {
            shown.look = {walk_.scoreOf(node), tree_art::boundOf(node, walk_.prunes())};
            // The first to give its parent's best is the one that the parent keeps.
            if (Shown& above = boards_[parent]; !above.hasKept && above.look.score == shown.look.score) {
                above.hasKept = true;
                shown.branch = tree_art::Branch::PassesValueUp;
            }
        } else if (stage == Stage::Skipped) {
            shown.look = {.footnote = MinimaxRecording::tr("cut"), .isSkipped = true};
            shown.branch = tree_art::Branch::Skipped;
        }
        boards_.push_back(shown);
        return static_cast<int>(boards_.size()) - 1;
    }

    int addWhole(const GameTree::Node& node, int parent, int depth, Stage stage) {
        const int own = add(node, parent, depth, stage);
        levels_ = std::max(levels_, depth + 1);
        std::vector<int> below;
        for (const GameTree::Node& child : walk_.tree().childrenOf(node)) {
            below.push_back(addWhole(child, own, depth + 1,
                                     stageOfChild(stage, depth, static_cast<int>(below.size()), child)));
        }
        boards_[own].column =
            below.empty() ? columns_++ : (boards_[below.front()].column + boards_[below.back()].column) / 2;
        return own;
    }

    void addRows() {
        levels_ = 4;
        const int calls =
            static_cast<int>(moment_.calls.size()) - (moment_.calls.back().node.isLeaf() ? 1 : 0);
        const int first = std::max(0, calls - levels_ + 1);
        rowsAbove_ = first;
        columns_ = std::max(5, static_cast<int>(moment_.calls[first].children.size()));
        int parent = add(moment_.calls[first].node, -1, first, Stage::Called);
        boards_[parent].column = (columns_ - 1) / 2.0;
        for (int depth = first; depth < calls; ++depth) {
            const std::vector<GameTree::Node>& children = moment_.calls[depth].children;
            const auto count = static_cast<int>(children.size());
            const double left =
                std::clamp(boards_[parent].column - (count - 1) / 2.0, 0.0, 1.0 * (columns_ - count));
            int called = parent;
            for (int child = 0; child < count; ++child) {
                const Stage stage = stageOfChild(Stage::Called, depth, child, children[child]);
                const int own = add(children[child], parent, depth + 1, stage);
                boards_[own].column = left + child;
                called = stage == Stage::Called ? own : called;
            }
            parent = called;
        }
    }

    const TreeWalk& walk_;
    TreeWalk::Moment moment_;
    std::vector<Shown> boards_;
    int columns_ = 0;
    int levels_ = 0;
    int rowsAbove_ = 0;
};

} // namespace

OverlayPtr MinimaxRecording::overlay(int step) const {
    return std::make_shared<TrialOverlay>(walk_, walk_.at(step));
}

void MinimaxRecording::paintFigure(QPainter& painter, const QRectF& area, const Theme& theme,
                                   int step) const {
    TreeFigure(walk_, walk_.at(step)).paint(painter, area, theme);
}

} // namespace chalkgrid::ui
