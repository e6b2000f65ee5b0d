#include "ui/model/search/search_recording.h"

namespace chalkgrid::ui {

std::shared_ptr<const SearchRecording> SearchRecording::of(const SearchSpace& space, SearchOrder order,
                                                           const StopToken& stop) {
    const auto recording = std::make_shared<SearchRecording>();
    for (const SearchOrder each : allSearchOrders) {
        if (each != order && !space.seeds.empty()) {
            continue;
        }
        std::optional<SearchTrace> trace = SearchTrace::of(space, each, stop);
        if (!trace) {
            return nullptr;
        }
        const std::vector<int> route = trace->route();
        recording->efforts_[static_cast<int>(each)] = {
            static_cast<int>(trace->taken().size()),
            route.empty() ? std::nullopt : std::optional(static_cast<int>(route.size()) - 1)};
        if (each == order) {
            recording->trace_ = std::make_shared<SearchTrace>(std::move(*trace));
            recording->route_ = route;
        }
    }
    return recording;
}

std::optional<int> SearchRecording::result() const {
    return fills() ? trace_->states().back().region + 1 : efforts_[static_cast<int>(trace_->order())].moves;
}

int SearchRecording::lastStep() const {
    return 2 * turns() + (route_.empty() ? 1 : static_cast<int>(route_.size()) - 1);
}

bool SearchRecording::endsLayer(int turn) const {
    const auto layerOf = [this](int when) {
        const SearchTrace::State& state = trace_->states()[trace_->taken()[when]];
        return std::pair(state.region, state.moves);
    };
    return turn + 1 == turns() || layerOf(turn) != layerOf(turn + 1);
}

int SearchRecording::nextStop(int step) const {
    int turn = step / 2;
    if (turn >= turns()) {
        return lastStep();
    }
    while (trace_->order() == SearchOrder::BreadthFirst && !endsLayer(turn)) {
        ++turn;
    }
    return 2 * turn + 2;
}

SearchRecording::Point SearchRecording::pointAt(int step) const {
    using enum Point::Phase;
    if (step == 0) {
        return {};
    }
    const int lastTurn = turns() - 1;
    if (step == lastStep()) {
        return {End, lastTurn, route_.empty() ? 0 : route_.front()};
    }
    if (!route_.empty() && step >= 2 * turns()) {
        return {TraceBack, lastTurn, route_[lastStep() - step]};
    }
    const int turn = (step - 1) / 2;
    const bool adds = step % 2 == 0;
    return {adds ? Add : Take, turn, trace_->taken()[turn], adds};
}

} // namespace chalkgrid::ui
