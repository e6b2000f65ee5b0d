#pragma once

#include "engine/tictactoe/analysis/game_tree.h"
#include "ui/model/paint/canvas.h"

// The pieces of a game tree, in its window and beside the board.
namespace chalkgrid::ui::tree_art {

/// A node's height, for each unit of width.
inline constexpr double heightRatio = 1.5;

struct NodeLook {
    std::optional<int> score; ///< Nothing while it is not known.
    QString bound;            ///< ≥ or ≤, where the score is only that.
    QString footnote;
    bool isSkipped = false;
    bool isMarked = false;
};

/// With its sign.
[[nodiscard]] QString scoreText(int score);
/// After cuts, what a board passes up may be only a bound of its value: then ≤ or ≥.
[[nodiscard]] QString boundOf(const tictactoe::GameTree::Node& node, bool prunes);
[[nodiscard]] QString windowText(tictactoe::GameTree::Window window);

void paintNode(QPainter& painter, const QRectF& place, const Theme& theme,
               const tictactoe::GameTree::Node& node, const NodeLook& look);

enum class Branch : std::uint8_t { Plain, Skipped, PassesValueUp };
void paintBranch(QPainter& painter, const QRectF& parent, const QRectF& child, const Theme& theme,
                 Branch branch);

} // namespace chalkgrid::ui::tree_art
