// What SearchRecording says: of a snake's states, of a route's cells, or of a flood fill's.
#include "ui/model/search/search_recording.h"

namespace chalkgrid::ui {

using SearchPhase = SearchRecording::Point::Phase;

QString arrowOf(Direction direction) {
    return QStringView(u"↑→↓←")[static_cast<int>(direction)];
}

QStringList SearchRecording::waysOf(bool fills) {
    return QStringList{tr("Breadth-first"), tr("Depth-first"), "A*"}.first(fills ? 2 : 3);
}

QString SearchRecording::movesToTheApple(int moves) {
    return tr("%n move to the apple|%n moves to the apple", nullptr, moves);
}

QString SearchRecording::nameOfQueue() const {
    return trace_->order() == SearchOrder::DepthFirst ? tr("stack") : tr("queue");
}

QStringList SearchRecording::listing() const {
    const auto order = static_cast<int>(trace_->order());
    const QString queue = nameOfQueue();
    //: Pseudocode. Each line has room for 31 characters.
    const QString take = std::array{tr("%1 = take the oldest"), tr("%1 = take the newest"),
                                    tr("%1 = take lowest moves + guess")}
                             .at(order)
                             .arg(isSnake() ? "s" : "c");
    const QString add =
        trace_->order() == SearchOrder::AStar ? tr("if new or shorter: add it") : tr("if it is new: add it");
    const QString loop = tr("while %1 is not empty:").arg(queue);
    if (fills()) {
        return {tr("for each unmarked open cell:"),
                "  " + tr("regions += 1; mark and add it"),
                "  " + loop,
                "    " + take,
                "    " + tr("for each open neighbour:"),
                "      " + tr("if new: mark and add it"),
                tr("return regions")};
    }
    return {(isSnake() ? tr("%1 = [the snake as it is]") : tr("%1 = [the start]")).arg(queue),
            loop,
            "  " + take,
            "  " + (isSnake() ? tr("if s is on the apple:") : tr("if c is the goal:")),
            "    " + tr("follow its parents back"),
            "  " + (isSnake() ? tr("for each safe move from s:") : tr("for each open neighbour:")),
            "    " + add,
            tr("there is no route")};
}

QString SearchRecording::whyTaken(const Point& point) const {
    const SearchTrace::State& state = trace_->states()[point.state];
    const QString place = Scene::nameOf(state.head);
    if (fills() && state.parent < 0) {
        return tr("The next open cell with no mark begins a new region: %1.").arg(place);
    }
    switch (trace_->order()) {
    case SearchOrder::BreadthFirst:
        return (isSnake() ? tr("The state on %1 has waited longest, so none is nearer to the start.")
                          : tr("The cell at %1 has waited longest, so none is nearer to the start."))
            .arg(place);
    case SearchOrder::DepthFirst:
        if (point.turn > 0 && state.parent != trace_->taken()[point.turn - 1]) {
            return tr("That was a dead end, so the search backs up to the newest that still waits, on %1.")
                .arg(place);
        }
        return (isSnake() ? tr("The state on %1 came last, so the search goes deeper along this way.")
                          : tr("The cell at %1 came last, so the search goes deeper along this way."))
            .arg(place);
    case SearchOrder::AStar: break;
    }
    return (isSnake() ? tr("The state on %1 looks best: %2 so far, and at least %3 to go.")
                      : tr("The cell at %1 looks best: %2 so far, and at least %3 to go."))
        .arg(place)
        .arg(state.moves)
        .arg(trace_->estimateFrom(state.head));
}

QString SearchRecording::whatIsAdded(const Point& point) const {
    QStringList moves;
    for (const SearchTrace::State& added :
         std::ranges::equal_range(trace_->states(), point.turn, {}, &SearchTrace::State::addedInTurn)) {
        if (added.parent >= 0) {
            moves << arrowOf(added.move);
        }
    }
    if (moves.isEmpty()) {
        return isSnake() ? tr("Every move loses or leads to a state that is known, so nothing is added.")
                         : tr("Every neighbour is blocked or known already, so nothing is added.");
    }
    return (isSnake() ? tr("New states, with this one as their parent: %1")
            : fills() ? tr("New neighbours are marked, and wait. They lie this way: %1")
                      : tr("New neighbours get this cell as their parent, and wait. They lie this way: %1"))
        .replace(" %1", "\u00a0%1")
        .arg(moves.join(QChar::Nbsp));
}

QString SearchRecording::sentenceAt(const Point& point) const {
    switch (point.phase) {
    case SearchPhase::Start:
        return isSnake() ? tr("Only one state is known: the snake as it stands.")
               : fills() ? tr("The cells are looked at row by row, until one is open.")
                         : tr("Only one cell is known: the start.");
    case SearchPhase::Take: return whyTaken(point);
    case SearchPhase::Add: return whatIsAdded(point);
    case SearchPhase::TraceBack:
        return point.state != route_.back()
                   ? tr("The parent is on %1.").arg(Scene::nameOf(trace_->states()[point.state].head))
               : isSnake()
                   ? tr("The head is on the apple. Each state knows its parent, which gives the way back.")
                   : tr("This is the goal. Each cell knows its parent, which gives the way back.");
    case SearchPhase::End: break;
    }
    return fills()          ? tr("Every open cell has a mark.")
           : route_.empty() ? tr("Nothing waits any more, so everything within reach has been tried.")
                            : tr("That is the start. Read forwards, the parents are the route.");
}

Explanation SearchRecording::explain(int step) const {
    const Point point = pointAt(step);
    const SearchTrace::State& state = trace_->states()[point.state];
    const std::array lines = fills() ? std::array{0, state.parent < 0 ? 1 : 3, 5, 6, 6}
                                     : std::array{0, 2, 6, 4, route_.empty() ? 7 : 4};
    Explanation explanation{lines.at(static_cast<int>(point.phase)), false, sentenceAt(point)};
    if (point.phase != SearchPhase::Start && point.phase != SearchPhase::End) {
        explanation.variables = {
            {isSnake() ? "s" : "c", Scene::nameOf(state.head)},
            fills() ? Variable{tr("regions"), QString::number(state.region + 1)}
                    : Variable{tr("moves"),
                               trace_->order() == SearchOrder::AStar
                                   ? tr("%1, guess %2").arg(state.moves).arg(trace_->estimateFrom(state.head))
                                   : QString::number(state.moves)}};
    }
    const auto waiting = static_cast<int>(trace_->waiting(point.turn, point.hasAdded).size());
    explanation.variables.push_back({nameOfQueue(), tr("%Ln waiting|%Ln waiting", nullptr, waiting)});
    explanation.variables.push_back({tr("taken"), QLocale().toString(point.turn + 1)});
    return explanation;
}

QString SearchRecording::whyMoreStates(const Point& point) const {
    Grid<int> onCell(trace_->space().size);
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

QString SearchRecording::progressAt(const Point& point) const {
    const SearchTrace::State& state = trace_->states()[point.state];
    if (isSnake()) {
        return whyMoreStates(point);
    }
    if (fills()) {
        return point.phase == SearchPhase::Start ? tr("Each cell is marked with the number of its region.")
                                                 : tr("Regions so far: %1").arg(state.region + 1);
    }
    if (trace_->order() == SearchOrder::BreadthFirst && point.phase == SearchPhase::Add &&
        endsLayer(point.turn) && !trace_->waiting(point.turn, true).empty()) {
        return tr("The cells that wait are %n step from the start.|The cells that wait are %n steps from the "
                  "start.",
                  nullptr, state.moves + 1);
    }
    return tr("A cell's number counts the steps to it, and its arrow points to its parent.");
}

Verdict SearchRecording::outcome() const {
    const QString detail = isSnake()
                               ? whyMoreStates(pointAt(lastStep()))
                               : tr("The search took %Ln cell.|The search took %Ln cells.", nullptr, turns());
    const std::optional<int> found = result();
    if (fills()) {
        return {Tone::Good, tr("%Ln region|%Ln regions", nullptr, *found), detail};
    }
    if (!found) {
        return trace_->space().goal ? Verdict{Tone::Bad, tr("No route"), detail}
                                    : Verdict{Tone::Neutral, tr("No apple to find"), detail};
    }
    const int fewest = efforts_.front().moves.value();
    return {
        *found == fewest ? Tone::Good : Tone::Attention,
        isSnake() ? movesToTheApple(*found)
                  : tr("%Ln step to the goal|%Ln steps to the goal", nullptr, *found),
        *found == fewest
            ? detail
            : tr("Depth-first search takes the first route that it meets. The shortest has %1.").arg(fewest)};
}

Verdict SearchRecording::verdict(int step) const {
    const Point point = pointAt(step);
    if (point.phase == SearchPhase::End) {
        return outcome();
    }
    const std::array names{tr("Breadth-first search"), tr("Depth-first search"), tr("A* search")};
    return {Tone::Neutral,
            point.phase == SearchPhase::TraceBack ? tr("Tracing the route back")
            : fills()                             ? tr("Flood fill")
                                                  : names.at(static_cast<int>(trace_->order())),
            progressAt(point)};
}

} // namespace chalkgrid::ui
