#include "engine/snake/analysis/search_trace.h"

#include "engine/snake/poses.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace chalkgrid::snake {

SearchTrace::SearchTrace(const Board& board, SearchOrder order)
    : board_(board), order_(order), states_{{.head = board.head(), .move = board.heading()}} {
    if (const Cells apples = board.ground.find(apple); !apples.empty()) {
        apple_ = apples.front();
    }
}

std::optional<SearchTrace> SearchTrace::of(const Board& board, SearchOrder order, const StopToken& stop) {
    SearchTrace trace(board, order);
    return trace.search(stop) ? std::optional(std::move(trace)) : std::nullopt;
}

int SearchTrace::estimateFrom(Cell cell) const {
    const auto along = [this](int from, int to, int side) {
        const int distance = std::abs(to - from);
        return board_.variant.wraps ? std::min(distance, side - distance) : distance;
    };
    const Size size = board_.ground.size();
    return apple_ ? along(cell.x, apple_->x, size.width) + along(cell.y, apple_->y, size.height) : 0;
}

SearchTrace::Rank SearchTrace::rankOf(int state) const {
    if (order_ != SearchOrder::AStar) {
        return {0, 0, order_ == SearchOrder::BreadthFirst ? state : -state};
    }
    const int estimate = estimateFrom(states_[state].head);
    return {states_[state].moves + estimate, estimate, state};
}

bool SearchTrace::search(const StopToken& stop) {
    Poses poses(board_);
    const Size size = board_.ground.size();
    std::vector<int> poseOf{0};
    std::unordered_map<int, int> stateByPlace{{size.indexOf(board_.head()), 0}};
    std::map<Rank, int> queue{{rankOf(0), 0}};
    for (int turn = 0; !queue.empty(); ++turn) {
        if (stop.stopRequested()) {
            return false;
        }
        const int parent = queue.extract(queue.begin()).mapped();
        taken_.push_back(parent);
        states_[parent].leftInTurn = turn;
        const State from = states_[parent];
        if (from.head == apple_) {
            break;
        }
        const Poses::Successors successors = poses.after(poseOf[parent]);
        for (const Direction move : allDirections) {
            const Cell head = board_.beside(from.head, move);
            const int pose = successors[static_cast<int>(move)];
            if (pose == Poses::forbidden || !size.contains(head) || board_.ground[head] == wall) {
                continue;
            }
            const auto next = static_cast<int>(states_.size());
            const auto [met, isNew] = stateByPlace.try_emplace(pose * size.area() + size.indexOf(head), next);
            if (!isNew) {
                if (order_ != SearchOrder::AStar || states_[met->second].moves <= from.moves + 1) {
                    continue;
                }
                queue.erase(rankOf(met->second));
                states_[std::exchange(met->second, next)].leftInTurn = turn;
            }
            states_.push_back({head, parent, move, from.moves + 1, turn});
            poseOf.push_back(pose);
            queue.emplace(rankOf(next), next);
        }
    }
    return true;
}

std::vector<int> SearchTrace::route() const {
    std::vector<int> route;
    for (int state = states_[taken_.back()].head == apple_ ? taken_.back() : -1; state >= 0;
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
    for (; state > 0 && body.size() < board_.body.size(); state = states_[state].parent) {
        body.push_back(states_[state].head);
    }
    body.insert(body.end(), board_.body.begin(), board_.body.end() - std::ssize(body));
    return body;
}

} // namespace chalkgrid::snake
