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

Verdict RouteAnalyst::whyNoSearch(bool hasLost) {
    return hasLost ? Verdict{Tone::Neutral, tr("The snake has lost"), tr("Step back to search from there.")}
                   : Verdict{Tone::Neutral, tr("Nothing to search"), tr("Draw a valid snake first.")};
}

Analyst::Recorder RouteAnalyst::recorder(const Scene& scene, int position) const {
    const auto& snakeScene = scene.as<SnakeScene>();
    if (const bool hasLost = snakeScene.hasLostAt(position); hasLost || !snakeScene.isValid()) {
        return [hasLost](const StopToken& /*stop*/) { return noRecording(whyNoSearch(hasLost)); };
    }
    return std::bind_front(SearchRecording::of, snake::searchSpaceOf(snakeScene.boardAt(position)),
                           allSearchOrders.at(way()));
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
    startWork([this, board = found_->board](BackgroundJob::Run& run) {
        RouteFindings found{board};
        const auto news = [&] { return [this, found] { found_ = found; }; };
        const auto report = [&](int states) {
            found.statesMet = states;
            run.tell(news());
        };
        found.route = snake::findRoute(board, run.stop(), report);
        return news();
    });
}

Verdict RouteAnalyst::findings() const {
    if (!found_) {
        return whyNoSearch(lost_);
    }
    if (!found_->route) {
        return {Tone::Neutral, tr("Searching…"), tr("States met so far: %L1").arg(found_->statesMet)};
    }
    return verdictOn(*found_->route)
        .value_or(
            beganWithApple_
                ? Verdict{Tone::Good, tr("The apple is eaten"), tr("Step back to see the route again.")}
                : Verdict{Tone::Neutral, tr("No apple yet"),
                          tr("Choose Apple above the board and click a cell to see the shortest route.")});
}

std::optional<Verdict> RouteAnalyst::verdictOn(const snake::Route& route) {
    switch (route.finding) {
    case snake::Route::Finding::Found:
        return Verdict{Tone::Good, SearchRecording::movesToTheApple(static_cast<int>(route.moves.size())),
                       arrowsOf(route.moves)};
    case snake::Route::Finding::WalledOff:
        return Verdict{Tone::Bad, tr("No route"), tr("Walls shut the apple off, so no search is needed.")};
    case snake::Route::Finding::Trapped:
        return Verdict{Tone::Bad, tr("No route"), tr("The snake cannot turn towards the apple.")};
    default: return std::nullopt;
    }
}

StandingQuestion RouteAnalyst::ask(const SnakeScene& scene, const StopToken& stop) {
    StandingQuestion posed{
        {tr("How many moves is the shortest route to the apple?"), {tr("No route")}},
        {Tone::Neutral, tr("There is nothing to search"), tr("It takes a valid snake and an apple.")},
        false};
    if (!scene.isValid()) {
        return posed;
    }
    const RouteFindings found{scene.boardAt(0), snake::findRoute(scene.boardAt(0), stop)};
    if (stop.stopRequested()) {
        throw Cancelled();
    }
    if (const std::optional<Verdict> verdict = verdictOn(*found.route)) {
        posed.question.askForNumber(found.route->moves.empty()
                                        ? std::nullopt
                                        : std::optional(static_cast<int>(found.route->moves.size())));
        posed.answer = *verdict;
        posed.hasAnswer = true;
        posed.overlay = routeOverlay(found);
    }
    return posed;
}

OverlayPtr RouteAnalyst::overlay() const {
    return found_ ? routeOverlay(*found_) : nullptr;
}

} // namespace chalkgrid::ui
