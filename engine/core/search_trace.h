#pragma once

#include "engine/core/grid.h"
#include "engine/core/stop.h"

#include <functional>
#include <limits>
#include <optional>
#include <tuple>

namespace chalkgrid {

/// Which waiting state a search takes next.
enum class SearchOrder : std::uint8_t {
    BreadthFirst, ///< The oldest.
    DepthFirst,   ///< The newest.
    AStar,        ///< The one with the fewest moves so far plus the distance to the goal.
};

inline constexpr std::array allSearchOrders{SearchOrder::BreadthFirst, SearchOrder::DepthFirst,
                                            SearchOrder::AStar};

/// What is searched.
struct SearchSpace {
    /// A cell, and a number for whatever else tells two states apart, such as how a snake lies.
    struct Place {
        Cell head;
        int pose = 0;
    };

    Size size;
    Cells body; ///< Of what moves, from its head. Mostly that alone.
    std::optional<Cell> goal;
    /// Nothing where the move is not allowed. Two searches may not call it at once.
    std::function<std::optional<Place>(Place from, Direction move)> after;
    bool wraps = false;
    /// For a flood fill: whenever nothing waits, the first of these that has not been met begins a region.
    Cells seeds;

    /// Cell by cell, through those that are open. There must be a start.
    [[nodiscard]] static SearchSpace route(const Grid<std::uint8_t>& open, Cell start, Cell goal);
    /// Some cell must be open.
    [[nodiscard]] static SearchSpace regions(const Grid<std::uint8_t>& open);
};

/// A textbook search, kept whole so that it can be shown at any point. Each turn takes one state and, unless
/// that is on the goal, adds those that follow from it. With no goal it takes them all.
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
        int region = 0;
        int leftInTurn = never; ///< Taken or, in A*, replaced by a shorter way to the same state.
    };

    /// Nothing if it was stopped.
    [[nodiscard]] static std::optional<SearchTrace> of(SearchSpace space, SearchOrder order,
                                                       const StopToken& stop = {});

    [[nodiscard]] const SearchSpace& space() const { return space_; }
    [[nodiscard]] SearchOrder order() const { return order_; }
    [[nodiscard]] const std::vector<State>& states() const { return states_; }
    /// The state of each turn.
    [[nodiscard]] const std::vector<int>& taken() const { return taken_; }
    /// The states from the first to the one on the goal; none if it is not reached.
    [[nodiscard]] std::vector<int> route() const;

    /// Those that wait once this turn's state is taken and, with `added`, its successors are in. The next to
    /// be taken comes first.
    [[nodiscard]] std::vector<int> waiting(int turn, bool added) const;
    /// The fewest moves to the goal, were nothing in the way.
    [[nodiscard]] int estimateFrom(Cell cell) const;
    [[nodiscard]] Cells bodyOf(int state) const;

private:
    using Rank = std::tuple<int, int, int>;

    SearchTrace(SearchSpace space, SearchOrder order);
    [[nodiscard]] Rank rankOf(int state) const;
    bool search(const StopToken& stop);

    SearchSpace space_;
    SearchOrder order_;
    std::vector<State> states_;
    std::vector<int> taken_;
};

} // namespace chalkgrid
