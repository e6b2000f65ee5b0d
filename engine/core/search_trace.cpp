#include "engine/core/search_trace.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace chalkgrid {

SearchSpace SearchSpace::route(const Grid<std::uint8_t>& open, Cell start, Cell goal) {
    return {open.size(), {start}, goal, [open, goal](Place from, Direction move) {
                const Cell next = from.head + stepOf(move);
                return next == goal || (open.contains(next) && open[next] != 0) ? std::optional(Place{next})
                                                                                : std::nullopt;
            }};
}

SearchSpace SearchSpace::regions(const Grid<std::uint8_t>& open) {
    Cells seeds = open.find(1);
    SearchSpace space = route(open, seeds.front(), seeds.front());
    space.goal.reset();
    space.seeds = std::move(seeds);
    return space;
}

SearchTrace::SearchTrace(SearchSpace space, SearchOrder order)
    : space_(std::move(space)), order_(order), states_{{.head = space_.body.front()}} {}

std::optional<SearchTrace> SearchTrace::of(SearchSpace space, SearchOrder order, const StopToken& stop) {
    SearchTrace trace(std::move(space), order);
    return trace.search(stop) ? std::optional(std::move(trace)) : std::nullopt;
}

int SearchTrace::estimateFrom(Cell cell) const {
    const auto along = [this](int from, int to, int side) {
        const int distance = std::abs(to - from);
        return space_.wraps ? std::min(distance, side - distance) : distance;
    };
    const std::optional<Cell>& goal = space_.goal;
    return goal ? along(cell.x, goal->x, space_.size.width) + along(cell.y, goal->y, space_.size.height) : 0;
}

SearchTrace::Rank SearchTrace::rankOf(int state) const {
    if (order_ != SearchOrder::AStar) {
        return {0, 0, order_ == SearchOrder::BreadthFirst ? state : -state};
    }
    const int estimate = estimateFrom(states_[state].head);
    return {states_[state].moves + estimate, estimate, state};
}

bool SearchTrace::search(const StopToken& stop) {
    const Size size = space_.size;
    auto seed = space_.seeds.begin();
    std::vector<int> poseOf{0};
    std::unordered_map<int, int> stateByPlace{{size.indexOf(states_.front().head), 0}};
    std::map<Rank, int> queue{{rankOf(0), 0}};
    const auto beginRegion = [&](int turn) {
        for (; seed != space_.seeds.end(); ++seed) {
            if (const auto next = static_cast<int>(states_.size());
                stateByPlace.try_emplace(size.indexOf(*seed), next).second) {
                states_.push_back({.head = *seed, .addedInTurn = turn, .region = states_.back().region + 1});
                poseOf.push_back(0);
                queue.emplace(rankOf(next), next);
                return true;
            }
        }
        return false;
    };
    for (int turn = 0; !queue.empty() || beginRegion(turn); ++turn) {
        if (stop.stopRequested()) {
            return false;
        }
        const int parent = queue.extract(queue.begin()).mapped();
        taken_.push_back(parent);
        states_[parent].leftInTurn = turn;
        const State from = states_[parent];
        if (from.head == space_.goal) {
            break;
        }

        for (const Direction move : allDirections) {
            const std::optional<SearchSpace::Place> place = space_.after({from.head, poseOf[parent]}, move);
            if (!place) {
                continue;
            }
            const auto [head, pose] = *place;
            const auto next = static_cast<int>(states_.size());
            const auto [met, isNew] = stateByPlace.try_emplace(pose * size.area() + size.indexOf(head), next);
            if (!isNew) {
                if (order_ != SearchOrder::AStar || states_[met->second].moves <= from.moves + 1) {
                    continue;
                }
                queue.erase(rankOf(met->second));
                states_[std::exchange(met->second, next)].leftInTurn = turn;
            }
            states_.push_back({head, parent, move, from.moves + 1, turn, from.region});
            poseOf.push_back(pose);
            queue.emplace(rankOf(next), next);
        }
    }
    return true;
}

std::vector<int> SearchTrace::route() const {
    std::vector<int> route;
    for (int state = states_[taken_.back()].head == space_.goal ? taken_.back() : -1; state >= 0;
         state = states_[state].parent) {
        route.push_back(state);
    }
    std::ranges::reverse(route);
    return route;
}

std::vector<int> SearchTrace::waiting(int turn, bool added) const {
    const int lastAdding = added ? turn : turn - 1;
    std::vector<int> waiting;
    for (int state = 0; state < std::ssize(states_) && states_[state].addedInTurn <= lastAdding; ++state) {
        if (states_[state].leftInTurn > lastAdding && (turn < 0 || state != taken_[turn])) {
            waiting.push_back(state);
        }
    }
    std::ranges::sort(waiting, {}, [this](int state) { return rankOf(state); });
    return waiting;
}

Cells SearchTrace::bodyOf(int state) const {
    Cells body;
    for (; state > 0 && body.size() < space_.body.size(); state = states_[state].parent) {
        body.push_back(states_[state].head);
    }
    body.insert(body.end(), space_.body.begin(), space_.body.end() - std::ssize(body));
    return body;
}

} // namespace chalkgrid
