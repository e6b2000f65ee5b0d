#include "engine/snake/analysis/route.h"

#include "engine/snake/poses.h"

#include <bitset>

namespace chalkgrid::snake {
namespace {

using CellSet = std::bitset<maxSide * maxSide>;

constexpr int statesBetweenReports = 1 << 12;

bool isOpen(const Drawing& ground, Cell cell) {
    return ground.contains(cell) && ground[cell] != wall;
}

/// The cells that the head could reach if it had no body.
Cells cellsWithinWalls(const Board& board) {
    Drawing ground = board.ground;
    Cells reached{board.head()};
    ground[board.head()] = wall;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction direction : allDirections) {
            if (const Cell cell = board.beside(reached[next], direction); isOpen(ground, cell)) {
                ground[cell] = wall;
                reached.push_back(cell);
            }
        }
    }
    return reached;
}

/// Breadth-first search over states: where the head is, and the pose of the body behind it.
class Search {
public:
    explicit Search(const Board& board)
        : board_(board), ground_(board.ground), poses_(board), firstStateOn_(ground_.size(), none) {
        meet(board.head(), 0, none, board.heading());
    }

    /// Goes on until the head has been on this cell or no state is left. False if it was stopped.
    bool reach(Cell goal, const StopToken& stop, const SearchProgress& progress) {
        for (; !hasReached(goal) && expanded_ < stateCount(); ++expanded_) {
            if (expanded_ % statesBetweenReports == 0) {
                if (progress) {
                    progress(stateCount());
                }
                if (stop.stopRequested()) {
                    return false;
                }
            }
            expand(expanded_);
        }
        return true;
    }

    [[nodiscard]] int stateCount() const { return static_cast<int>(states_.size()); }
    [[nodiscard]] bool hasReached(Cell cell) const { return firstStateOn_[cell] != none; }

    [[nodiscard]] std::vector<Direction> movesTo(Cell cell) const {
        std::vector<Direction> moves;
        for (int state = firstStateOn_[cell]; state > 0; state = states_[state].parent) {
            moves.push_back(states_[state].move);
        }
        std::ranges::reverse(moves);
        return moves;
    }

private:
    static constexpr int none = -1;

    struct State {
        int parent;
        std::int16_t pose;
        std::int8_t x;
        std::int8_t y;
        Direction move;
    };

    void expand(int index) {
        const State state = states_[index];
        const Poses::Successors successors = poses_.after(state.pose);
        for (const Direction direction : allDirections) {
            const Cell target = board_.beside({state.x, state.y}, direction);
            const int pose = successors[static_cast<int>(direction)];
            if (pose != Poses::forbidden && isOpen(ground_, target)) {
                meet(target, pose, index, direction);
            }
        }
    }

    void meet(Cell head, int pose, int parent, Direction move) {
        if (pose >= std::ssize(headsMet_)) {
            headsMet_.resize(pose + 1);
        }
        auto met = headsMet_[pose][ground_.size().indexOf(head)];
        if (met) {
            return;
        }
        met = true;
        if (!hasReached(head)) {
            firstStateOn_[head] = stateCount();
        }
        states_.push_back({parent, static_cast<std::int16_t>(pose), static_cast<std::int8_t>(head.x),
                           static_cast<std::int8_t>(head.y), move});
    }

    const Board& board_;
    const Drawing& ground_;
    Poses poses_;
    std::vector<State> states_; ///< In the order met, so those from `expanded_` on are the queue.
    int expanded_ = 0;
    std::vector<CellSet> headsMet_; ///< For each pose.
    Grid<int> firstStateOn_;
};

} // namespace

std::array<Outcome, 3> nextMoves(const Board& board) {
    const auto outcomeOfTurning = [&](int quarterTurns) {
        Board moved = board;
        return advance(moved, turned(board.heading(), quarterTurns));
    };
    return {outcomeOfTurning(-1), outcomeOfTurning(0), outcomeOfTurning(1)};
}

Route findRoute(const Board& board, const StopToken& stop, const SearchProgress& progress) {
    using Finding = Route::Finding;
    const Cells apples = board.ground.find(apple);
    if (apples.empty()) {
        return {Finding::NoApple};
    }
    if (!contains(cellsWithinWalls(board), apples.front())) {
        return {Finding::WalledOff};
    }
    Search search(board);
    if (!search.reach(apples.front(), stop, progress)) {
        return {Finding::Stopped, {}, search.stateCount()};
    }
    return {search.hasReached(apples.front()) ? Finding::Found : Finding::Trapped,
            search.movesTo(apples.front()), search.stateCount()};
}

} // namespace chalkgrid::snake
