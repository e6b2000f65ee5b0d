#pragma once

#include "ui/games/tictactoe/tree_node.h"

#include <QScrollArea>

namespace chalkgrid::ui {

/// Draws the opened part of a game tree, root at the top, as large as fits.
class TreeView : public QScrollArea {
    Q_OBJECT

public:
    static constexpr std::uint64_t mostOpenedAtOnce = 400;

    explicit TreeView(const Preferences& preferences);

    /// A small tree starts with every branch open, any other with its first moves.
    void setTree(std::optional<tictactoe::GameTree> tree);
    /// Whether it shows what alpha-beta skips.
    void setPrunes(bool prunes);
    void openBestLine();
    void openAll();
    void closeAll();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

    [[nodiscard]] std::unique_ptr<TreeNode> createNode(const tictactoe::GameTree::Node& node);
    /// Opens so many levels below it, and closes the rest.
    void open(TreeNode& parent, int levels);
    void arrange();
    void place(TreeNode& node, int level);
    void reveal(const TreeNode& node);

    const Preferences& preferences_;
    std::optional<tictactoe::GameTree> tree_;
    std::unique_ptr<TreeNode> root_;
    bool prunes_ = false;
    int unit_ = 1; ///< A node's width.
};

} // namespace chalkgrid::ui
