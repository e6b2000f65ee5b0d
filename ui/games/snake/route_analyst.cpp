#include "ui/games/snake/route_analyst.h"

#include "ui/games/snake/snake_scene.h"

namespace chalkgrid::ui {
namespace {

QString arrowsOf(const std::vector<Direction>& moves) {
    constexpr std::size_t mostShown = 24;
    QStringList arrows;
    for (std::size_t move = 0; move < std::min(moves.size(), mostShown); ++move) {
        arrows.append(arrowOf(moves[move]));
    }
    return arrows.join(u' ') + (moves.size() > mostShown ? QStringLiteral(" …") : QString());
}

} // namespace

QString arrowOf(Direction direction) {
    return QStringView(u"↑→↓←")[static_cast<int>(direction)];
}

void RouteAnalyst::setFrontier(std::optional<int> moves) {
    const bool sameView = moves.has_value() == frontier_.has_value();
    frontier_ = moves;
    if (sameView) {
        publish();
    } else {
        studyAgain();
    }
}

std::optional<int> RouteAnalyst::frontier() const {
    return frontier_ ? std::optional(std::min(*frontier_, lastFrontier())) : std::nullopt;
}

int RouteAnalyst::lastFrontier() const {
    return found_ && found_->arrivals ? std::ranges::max(found_->arrivals->values()).value_or(0) : 0;
}

void RouteAnalyst::study(const Scene& scene, int position) {
    const auto& snakeScene = scene.as<SnakeScene>();
    cancelWork();
    found_.reset();
    lost_ = snakeScene.hasLostAt(position);
    beganWithApple_ = !snakeScene.drawingAt(0).find(snake::apple).empty();
    if (!snakeScene.isValid() || lost_) {
        return;
    }
    found_ = RouteFindings{snakeScene.boardAt(position)};
    startWork([this, board = found_->board, spread = frontier_.has_value()](BackgroundJob::Run& run) {
        RouteFindings found{board};
        const auto news = [&] { return [this, found] { found_ = found; }; };
        const auto report = [&](int states) {
            found.statesMet = states;
            run.tell(news());
        };
        found.route = snake::findRoute(board, run.stop(), report);
        if (spread) {
            found.arrivals = snake::earliestArrivals(board, run.stop(), report);
        }
        return news();
    });
}

Verdict RouteAnalyst::findings() const {
    if (!found_) {
        return lost_ ? Verdict{Tone::Neutral, tr("The snake has lost"), tr("Step back to search from there.")}
                     : Verdict{Tone::Neutral, tr("Nothing to search"), tr("Draw a valid snake first.")};
    }
    if (!found_->route) {
        return {Tone::Neutral, tr("Searching…"), tr("States met so far: %L1").arg(found_->statesMet)};
    }
    return verdictOn(*found_->route, u'\n' + tr("States searched: %L1").arg(found_->route->states))
        .value_or(
            beganWithApple_
                ? Verdict{Tone::Good, tr("The apple is eaten"), tr("Step back to see the route again.")}
                : Verdict{Tone::Neutral, tr("No apple yet"),
                          tr("Choose Apple above the board and click a cell to see the shortest route.")});
}

std::optional<Verdict> RouteAnalyst::verdictOn(const snake::Route& route, const QString& effort) {
    switch (route.finding) {
    case snake::Route::Finding::Found:
        return Verdict{Tone::Good,
                       route.moves.size() == 1 ? tr("1 move to the apple")
                                               : tr("%1 moves to the apple").arg(route.moves.size()),
                       arrowsOf(route.moves) + effort};
    case snake::Route::Finding::WalledOff:
        return Verdict{Tone::Bad, tr("No route"), tr("Walls shut the apple off, so no search is needed.")};
    case snake::Route::Finding::Trapped:
        return Verdict{Tone::Bad, tr("No route"), tr("The snake cannot turn towards the apple.") + effort};
    default: return std::nullopt;
    }
}

Posed RouteAnalyst::ask(const SnakeScene& scene, const StopToken& stop) {
    Posed posed{{tr("How many moves is the shortest route to the apple?"), {tr("No route")}},
                {Tone::Neutral, tr("There is nothing to search"), tr("It takes a valid snake and an apple.")},
                false};
    if (!scene.isValid()) {
        return posed;
    }
    const RouteFindings found{scene.boardAt(0), snake::findRoute(scene.boardAt(0), stop)};
    if (stop.stopRequested()) {
        throw Cancelled();
    }
    if (const std::optional<Verdict> verdict = verdictOn(*found.route, {})) {
        const auto length = static_cast<int>(found.route->moves.size());
        posed.question.rightChoice = length == 0 ? 0 : -1;
        posed.question.written = {
            .how = tr("Type the number."), .plainVerdict = [length](const QString& draft) {
                bool isNumber = false;
                const int given = draft.simplified().section(u' ', 0, 0).toInt(&isNumber);
                return isNumber ? std::optional(given == length && length > 0) : std::nullopt;
            }};
        posed.answer = *verdict;
        posed.hasAnswer = true;
        posed.overlay = routeOverlay(found, std::nullopt);
    }
    return posed;
}

OverlayPtr RouteAnalyst::overlay() const {
    return found_ ? routeOverlay(*found_, frontier()) : nullptr;
}

} // namespace chalkgrid::ui
