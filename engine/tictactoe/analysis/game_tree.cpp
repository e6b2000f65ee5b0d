#include "engine/tictactoe/analysis/game_tree.h"

#include "engine/tictactoe/analysis/race.h"

namespace chalkgrid::tictactoe {

bool GameTree::Window::narrow(Mark player, int score) {
    if (player == Mark::X) {
        alpha = std::max(alpha, score);
    } else {
        beta = std::min(beta, score);
    }
    return alpha < beta;
}

std::optional<GameTree> GameTree::of(const Board& board, int lineLength) {
    if (std::ssize(board.find(Mark::None)) > maxEmptyCells ||
        judge(board, lineLength).verdict == Verdict::Invalid) {
        return std::nullopt;
    }
    return GameTree(board, lineLength);
}

GameTree::GameTree(const Board& board, int lineLength) : lines_(lineBits(board.size(), lineLength)) {
    int positions = 1;
    for (const Cell cell : board.find(Mark::None)) {
        slots_.push_back({cell, positions});
        positions *= 3;
    }
    subtrees_.resize(positions);
    const Subtree whole = minimax({board, 0}, board.playerToMove());
    root_ = {.board = board, .value = whole.value, .window = Window(), .nodes = whole.nodes};
    root_.scoreWithPruning = alphaBeta({board, 0}, board.playerToMove(), Window(), root_.nodesWithPruning);
}

GameTree::Position GameTree::Position::after(Slot slot, Mark player) const {
    Position next{board, number + slot.placeValue * static_cast<int>(player)};
    next.board.set(slot.cell, player);
    return next;
}

GameTree::Subtree GameTree::minimax(const Position& position, Mark player) {
    Subtree& subtree = subtrees_[position.number];
    if (subtree.nodes != 0) {
        return subtree;
    }
    const Board::Bits lastMover = position.board.bitsOf(opponentOf(player));
    subtree = {1, winFor(opponentOf(player))};
    if (std::ranges::any_of(lines_, [&](Board::Bits line) { return (line & lastMover) == line; })) {
        return subtree;
    }
    for (const Slot slot : slots_) {
        if (position.board[slot.cell] == Mark::None) {
            const Subtree child = minimax(position.after(slot, player), opponentOf(player));
            subtree.nodes += child.nodes;
            subtree.value = player == Mark::X ? std::max(subtree.value, child.value)
                                              : std::min(subtree.value, child.value);
        }
    }
    if (subtree.nodes == 1) {
        subtree.value = Value::Draw;
    }
    return subtree;
}

int GameTree::alphaBeta(const Position& position, Mark player, Window window, std::uint64_t& visited) const {
    ++visited;
    if (const Subtree& subtree = subtrees_[position.number]; subtree.nodes == 1) {
        return static_cast<int>(subtree.value);
    }
    int best = player == Mark::X ? -infinity : infinity;
    for (const Slot slot : slots_) {
        if (position.board[slot.cell] == Mark::None) {
            const int score = alphaBeta(position.after(slot, player), opponentOf(player), window, visited);
            best = betterFor(player, best, score);
            if (!window.narrow(player, score)) {
                break;
            }
        }
    }
    return best;
}

std::vector<GameTree::Node> GameTree::childrenOf(const Node& parent) const {
    Position position{parent.board, 0};
    for (const Slot slot : slots_) {
        position.number += slot.placeValue * static_cast<int>(parent.board[slot.cell]);
    }
    const Mark player = parent.board.playerToMove();
    std::optional<Window> window = parent.window;
    std::vector<Node> children;
    for (const Slot slot : slots_) {
        if (parent.isLeaf() || parent.board[slot.cell] != Mark::None) {
            continue;
        }
        const Position next = position.after(slot, player);
        const Subtree subtree = subtrees_[next.number];
        Node child{next.board, slot.cell, subtree.value, false, window, subtree.nodes};
        if (window) {
            child.scoreWithPruning = alphaBeta(next, opponentOf(player), *window, child.nodesWithPruning);
            if (!window->narrow(player, child.scoreWithPruning)) {
                window.reset();
            }
        }
        children.push_back(child);
    }
    if (const auto best = std::ranges::find(children, parent.value, &Node::value); best != children.end()) {
        best->passesValueUp = true;
    }
    return children;
}

} // namespace chalkgrid::tictactoe
