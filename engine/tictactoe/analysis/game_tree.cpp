#include "engine/tictactoe/analysis/game_tree.h"

#include "engine/tictactoe/analysis/race.h"

namespace chalkgrid::tictactoe {
namespace {

/// Narrows the window by a child's score. False once the remaining children cannot matter.
bool narrow(GameTree::Window& window, Mark player, int score) {
    if (player == Mark::X) {
        window.alpha = std::max(window.alpha, score);
    } else {
        window.beta = std::min(window.beta, score);
    }
    return window.alpha < window.beta;
}

} // namespace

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
    alphaBeta({board, 0}, board.playerToMove(), Window(), root_.nodesWithPruning);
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
    for (const Slot slot : slots_) {
        if (position.board[slot.cell] == Mark::None &&
            !narrow(window, player,
                    alphaBeta(position.after(slot, player), opponentOf(player), window, visited))) {
            break;
        }
    }
    return player == Mark::X ? window.alpha : window.beta;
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
        if (window &&
            !narrow(*window, player, alphaBeta(next, opponentOf(player), *window, child.nodesWithPruning))) {
            window.reset();
        }
        children.push_back(child);
    }
    if (const auto best = std::ranges::find(children, parent.value, &Node::value); best != children.end()) {
        best->passesValueUp = true;
    }
    return children;
}

} // namespace chalkgrid::tictactoe
