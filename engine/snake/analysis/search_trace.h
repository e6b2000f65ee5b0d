#pragma once

#include "engine/core/stop.h"
#include "engine/snake/board.h"

#include <limits>
#include <tuple>

namespace chalkgrid::snake {

/// Which waiting state a search takes next.
enum class SearchOrder : std::uint8_t {
    BreadthFirst, ///< The oldest.
    DepthFirst,   ///< The newest.
    AStar,        ///< The one with the fewest moves so far plus the distance to the apple.
};

inline constexpr std::array allSearchOrders{SearchOrder::BreadthFirst, SearchOrder::DepthFirst,
                                            SearchOrder::AStar};

/// A textbook search for the apple, kept whole so that it can be shown at any point. Each turn takes one
/// state and, unless that is on the apple, adds those that follow from it. With no apple it takes them all.
class SearchTrace {
public:
    static constexpr int never = std::numeric_limits<int>::max();

    /// Where the head is, and how it came there. States are numbered as they are met, from 0.
    struct State {
        Cell head;
        int parent = -1;
        Direction move = Direction::Up;
        int moves = 0;
        int addedInTurn = -1;
        int leftInTurn = never; ///< Taken or, in A*, replaced by a shorter way to the same state.
    };

    /// Nothing if it was stopped.
    [[nodiscard]] static std::optional<SearchTrace> of(const Board& board, SearchOrder order,
                                                       const StopToken& stop = {});

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] SearchOrder order() const { return order_; }
    [[nodiscard]] const std::vector<State>& states() const { return states_; }
    /// The state of each turn.
    [[nodiscard]] const std::vector<int>& taken() const { return taken_; }
    /// The states from the first to the one on the apple; none if it is not reached.
    [[nodiscard]] std::vector<int> route() const;

    /// Those that wait once this turn's state is taken and, with `added`, its successors are in. The next to
    /// be taken comes first.
    [[nodiscard]] std::vector<int> waiting(int turn, bool added) const;
    /// The fewest moves to the apple, were there no walls and no body.
    [[nodiscard]] int estimateFrom(Cell cell) const;
    [[nodiscard]] Cells bodyOf(int state) const;

private:
    using Rank = std::tuple<int, int, int>;

    SearchTrace(const Board& board, SearchOrder order);
    [[nodiscard]] Rank rankOf(int state) const;
    bool search(const StopToken& stop);

    Board board_;
    SearchOrder order_;
    std::optional<Cell> apple_;
    std::vector<State> states_;
    std::vector<int> taken_;
};

} // namespace chalkgrid::snake
