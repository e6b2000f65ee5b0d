#include "ui/games/snake/search_recording.h"

#include "ui/games/snake/route_analyst.h"

namespace chalkgrid::ui {

using snake::SearchOrder;
using snake::SearchTrace;
using SearchPhase = SearchRecording::Point::Phase;

AnalysisRecordingPtr SearchRecording::of(const snake::Board& board, SearchOrder order,
                                         const StopToken& stop) {
    const auto recording = std::make_shared<SearchRecording>();
    for (const SearchOrder each : snake::allSearchOrders) {
        std::optional<SearchTrace> trace = SearchTrace::of(board, each, stop);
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

QString SearchRecording::nameOf(SearchOrder order) {
    return std::array{tr("Breadth-first"), tr("Depth-first"), tr("A*")}.at(static_cast<int>(order));
}

QString SearchRecording::nameOfQueue() const {
    return trace_->order() == SearchOrder::DepthFirst ? tr("stack") : tr("queue");
}

int SearchRecording::lastStep() const {
    return 2 * turns() + (route_.empty() ? 1 : static_cast<int>(route_.size()) - 1);
}

SearchRecording::Point SearchRecording::pointAt(int step) const {
    if (step == 0) {
        return {};
    }
    const int lastTurn = turns() - 1;
    if (step == lastStep()) {
        return {SearchPhase::End, lastTurn, route_.empty() ? 0 : route_.front()};
    }
    if (!route_.empty() && step >= 2 * turns()) {
        return {SearchPhase::TraceBack, lastTurn, route_[lastStep() - step]};
    }
    const int turn = (step - 1) / 2;
    const bool adds = step % 2 == 0;
    return {adds ? SearchPhase::Add : SearchPhase::Take, turn, trace_->taken()[turn], adds};
}

QStringList SearchRecording::listing() const {
    const std::array taking{tr("  s = take the oldest"), tr("  s = take the newest"),
                            tr("  s = take lowest moves + guess")};
    return {tr("%1 = [the snake as it is]").arg(nameOfQueue()),
            tr("while the %1 has states:").arg(nameOfQueue()),
            taking.at(static_cast<int>(trace_->order())),
            tr("  if s is on the apple:"),
            tr("    follow its parents back"),
            tr("  for each safe move from s:"),
            trace_->order() == SearchOrder::AStar ? tr("    if new or shorter: add it")
                                                  : tr("    if it is new: add it"),
            tr("there is no route")};
}

QString SearchRecording::sentenceAt(const Point& point) const {
    const SearchTrace::State& state = trace_->states()[point.state];
    const QString place = Scene::nameOf(state.head);
    switch (point.phase) {
    case SearchPhase::Start: return tr("Only one state is known: the snake as it stands.");
    case SearchPhase::Take:
        if (trace_->order() == SearchOrder::DepthFirst && point.turn > 0 &&
            state.parent != trace_->taken()[point.turn - 1]) {
            return tr("That was a dead end, so the search backs up to the newest state that still waits, on "
                      "%1.")
                .arg(place);
        }
        return std::array{
            tr("The state on %1 has waited longest, so none is nearer to the start.").arg(place),
            tr("The state on %1 came last, so the search goes deeper along this way.").arg(place),
            tr("The state on %1 looks best: %2 so far, and at least %3 to go.")
                .arg(place)
                .arg(state.moves)
                .arg(trace_->estimateFrom(state.head))}
            .at(static_cast<int>(trace_->order()));
    case SearchPhase::Add: break;
    case SearchPhase::TraceBack:
        return point.state == route_.back()
                   ? tr("The head is on the apple. Each state knows its parent, which gives the way back.")
                   : tr("The parent is on %1.").arg(place);
    case SearchPhase::End:
        return route_.empty() ? tr("The %1 is empty, so every state has been tried.").arg(nameOfQueue())
                              : tr("That is the start. Read forwards, the parents are the route.");
    }
    QStringList moves;
    for (const SearchTrace::State& added :
         std::ranges::equal_range(trace_->states(), point.turn, {}, &SearchTrace::State::addedInTurn)) {
        moves << arrowOf(added.move);
    }
    return moves.isEmpty() ? tr("Every move loses or leads to a state that is known, so nothing is added.")
                           : tr("New states, with this one as their parent: %1").arg(moves.join(u' '));
}

Explanation SearchRecording::explain(int step) const {
    const Point point = pointAt(step);
    const SearchTrace::State& state = trace_->states()[point.state];
    const int line = std::array{0, 2, 6, 4, route_.empty() ? 7 : 4}.at(static_cast<int>(point.phase));
    Explanation explanation{line, false, sentenceAt(point)};
    if (point.phase != SearchPhase::Start && point.phase != SearchPhase::End) {
        const QString guess = tr(", guess %1").arg(trace_->estimateFrom(state.head));
        explanation.variables = {
            {tr("s"), Scene::nameOf(state.head)},
            {tr("moves"),
             QString::number(state.moves) + (trace_->order() == SearchOrder::AStar ? guess : QString())}};
    }
    explanation.variables.push_back(
        {nameOfQueue(), tr("%L1 waiting").arg(trace_->waiting(point.turn, point.hasAdded).size())});
    explanation.variables.push_back({tr("taken"), tr("%L1").arg(point.turn + 1)});
    return explanation;
}

QString SearchRecording::whyMoreStates(const Point& point) const {
    Grid<int> onCell(trace_->board().ground.size());
    int states = 0;
    int cells = 0;
    for (const SearchTrace::State& state : trace_->states()) {
        if (state.addedInTurn < point.turn + (point.hasAdded ? 1 : 0)) {
            ++states;
            cells += onCell[state.head]++ == 0 ? 1 : 0;
        }
    }
    return states > cells ? tr("%L1 states on %L2 cells: on one cell, the body can lie in different ways.")
                                .arg(states)
                                .arg(cells)
                          : tr("A state is where the head is and how the body lies behind it.");
}

Verdict SearchRecording::verdict(int step) const {
    const Point point = pointAt(step);
    if (point.phase != SearchPhase::End) {
        return {Tone::Neutral,
                point.phase == SearchPhase::TraceBack ? tr("Tracing the route back")
                                                      : tr("%1 search").arg(nameOf(trace_->order())),
                whyMoreStates(point)};
    }
    if (route_.empty()) {
        const bool hasApple = !trace_->board().ground.find(snake::apple).empty();
        return {hasApple ? Tone::Bad : Tone::Neutral, hasApple ? tr("No route") : tr("No apple to find"),
                whyMoreStates(point)};
    }
    const int moves = static_cast<int>(route_.size()) - 1;
    const int fewest = efforts_.front().moves.value();
    return {
        moves == fewest ? Tone::Good : Tone::Attention, movesToTheApple(moves),
        moves == fewest
            ? whyMoreStates(point)
            : tr("Depth-first search takes the first route that it meets. The shortest has %1.").arg(fewest)};
}

} // namespace chalkgrid::ui
