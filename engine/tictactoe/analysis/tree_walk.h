#pragma once

#include "engine/tictactoe/analysis/game_tree.h"

namespace chalkgrid::tictactoe {

/// Minimax at work on a game tree. Each node takes a step to go down to it and one to pass its value up.
/// No step is stored, since the counts of nodes lead to any of them.
class TreeWalk {
public:
    /// A call that is in progress.
    struct Call {
        GameTree::Node node;
        std::vector<GameTree::Node> children;
        int returned = 0; ///< How many of the children have.
        std::optional<int> best;
        GameTree::Window window;
        bool isCut = false; ///< The other children are skipped.

        [[nodiscard]] bool isDone() const { return isCut || returned == std::ssize(children); }
    };

    struct Moment {
        std::vector<Call> calls; ///< From the root to the current node.
        std::uint64_t visited = 0;
    };

    TreeWalk(GameTree tree, bool prunes) : tree_(std::move(tree)), prunes_(prunes) {}

    [[nodiscard]] const GameTree& tree() const { return tree_; }
    [[nodiscard]] bool prunes() const { return prunes_; }
    /// There, the root has its value.
    [[nodiscard]] std::uint64_t lastStep() const { return stepsIn(tree_.root()) - 1; }
    [[nodiscard]] Moment at(std::uint64_t step) const;

    /// What it passes up.
    [[nodiscard]] int scoreOf(const GameTree::Node& node) const {
        return prunes_ ? node.scoreWithPruning : static_cast<int>(node.value);
    }
    [[nodiscard]] std::uint64_t visitsIn(const GameTree::Node& node) const {
        return prunes_ ? node.nodesWithPruning : node.nodes;
    }

private:
    [[nodiscard]] std::uint64_t stepsIn(const GameTree::Node& node) const { return 2 * visitsIn(node) - 1; }

    GameTree tree_;
    bool prunes_;
};

} // namespace chalkgrid::tictactoe
