#include "engine/tictactoe/analysis/tree_walk.h"

namespace chalkgrid::tictactoe {

TreeWalk::Moment TreeWalk::at(std::uint64_t step) const {
    Moment moment;
    for (std::optional<GameTree::Node> next = tree_.root(); next;) {
        const GameTree::Node node = *next;
        next.reset();
        Call& call = moment.calls.emplace_back(Call{.node = node,
                                                    .children = tree_.childrenOf(node),
                                                    .window = node.window.value_or(GameTree::Window())});
        ++moment.visited;
        if (node.isLeaf()) {
            call.best = scoreOf(node);
        }
        const Mark player = node.board.playerToMove();
        while (step > 0 && !call.isDone() && !next) {
            const GameTree::Node& child = call.children[call.returned];
            if (--step < stepsIn(child)) {
                next = child;
                continue;
            }
            step -= stepsIn(child);
            moment.visited += visitsIn(child);
            call.best = betterFor(player, call.best.value_or(scoreOf(child)), scoreOf(child));
            ++call.returned;
            call.isCut = prunes_ && !call.window.narrow(player, scoreOf(child)) && !call.isDone();
        }
    }
    return moment;
}

} // namespace chalkgrid::tictactoe
