#pragma once

#include "engine/tictactoe/analysis/value.h"

namespace chalkgrid::tictactoe {

[[nodiscard]] constexpr int betterFor(Mark player, int score, int other) {
    return player == Mark::X ? std::max(score, other) : std::min(score, other);
}

/// Plain minimax and alpha-beta as a textbook has them, for showing rather than for speed: moves in reading
/// order, the scores of Value, and no shortcuts. Nodes are made only when their parent is opened.
class GameTree {
public:
    static constexpr int maxEmptyCells = 12;
    /// Stands for the infinite bounds that alpha-beta starts with.
    static constexpr int infinity = 2;

    /// The scores that X (alpha) and O (beta) are already sure of.
    struct Window {
        int alpha = -infinity;
        int beta = infinity;

        /// By the score of one of this player's moves. False once the remaining ones cannot matter.
        bool narrow(Mark player, int score);
    };

    struct Node {
        Board board;
        std::optional<Cell> move; ///< That led here; nothing at the root.
        Value value = Value::Draw;
        bool passesValueUp = false;         ///< It is the first child with its parent's value.
        std::optional<Window> window;       ///< As alpha-beta arrives; nothing if it never does.
        std::uint64_t nodes = 0;            ///< This one and all below it.
        std::uint64_t nodesWithPruning = 0; ///< Those of them that alpha-beta visits.
        int scoreWithPruning = 0; ///< Its value if that is inside the window, and else a bound on it.

        [[nodiscard]] bool isSkipped() const { return !window; }
        [[nodiscard]] bool isLeaf() const { return nodes == 1; }
    };

    /// Nothing if the board is invalid or has more than maxEmptyCells empty cells.
    [[nodiscard]] static std::optional<GameTree> of(const Board& board, int lineLength);

    [[nodiscard]] const Node& root() const { return root_; }
    [[nodiscard]] std::vector<Node> childrenOf(const Node& parent) const;

private:
    struct Subtree {
        std::uint32_t nodes = 0; ///< 0 until it has been counted. Twelve cells give fewer than 2^31.
        Value value = Value::Draw;
    };

    /// An empty cell of the root, and its place value in a position's number, which has a digit (a Mark) for
    /// each.
    struct Slot {
        Cell cell;
        int placeValue;
    };

    struct Position {
        Board board;
        int number;

        [[nodiscard]] Position after(Slot slot, Mark player) const;
    };

    GameTree(const Board& board, int lineLength);

    Subtree minimax(const Position& position, Mark player);
    int alphaBeta(const Position& position, Mark player, Window window, std::uint64_t& visited) const;

    std::vector<Board::Bits> lines_;
    std::vector<Slot> slots_;
    std::vector<Subtree> subtrees_; ///< By a position's number, so that each is counted once.
    Node root_;
};

} // namespace chalkgrid::tictactoe
