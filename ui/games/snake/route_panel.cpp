#include "ui/games/snake/route_panel.h"

#include "ui/games/snake/snake_scene.h"
#include "ui/model/session.h"
#include "ui/widgets/look/controls.h"

#include <QSlider>

namespace chalkgrid::ui {
namespace {

QString fateOf(const snake::Outcome& move) {
    switch (move.fate) {
    case snake::Fate::LeavesBoard: return RoutePanel::tr("leaves the board");
    case snake::Fate::HitsWall: return RoutePanel::tr("hits a wall");
    case snake::Fate::HitsBody: return RoutePanel::tr("hits the body");
    case snake::Fate::Survives: break;
    }
    return move.segmentOnTarget ? RoutePanel::tr("safe, the tail moves") : RoutePanel::tr("safe");
}

QString describeMoves(const snake::Board& board) {
    const std::array names{RoutePanel::tr("Turn left"), RoutePanel::tr("Straight on"),
                           RoutePanel::tr("Turn right")};
    QStringList lines;
    for (const snake::Outcome& move : snake::nextMoves(board)) {
        lines.append(RoutePanel::tr("%1  %2 %3: %4")
                         .arg(move.lost() ? QStringLiteral("✗") : QStringLiteral("✓"), names.at(lines.size()),
                              arrowOf(move.direction), fateOf(move)));
    }
    return lines.join(u'\n');
}

} // namespace

RoutePanel::RoutePanel(Session& session)
    : AnalysisPanel(session.preferences(), std::make_unique<RouteAnalyst>(session.player())),
      session_(session), search_(static_cast<RouteAnalyst&>(analyst())),
      play_(toolButton(tr("Play the route"), tr("Steer the snake to the apple"))), moves_(wrappingLabel()) {
    setRole(play_, "primary");
    addRow({play_});
    addSearchControls();
    movesHeading_ = addHeading(tr("The three moves"));
    add(moves_);
    connect(play_, &QPushButton::clicked, this, &RoutePanel::playRoute);
    connect(&session.player(), &Player::changed, this, &RoutePanel::stopAtApple);
}

void RoutePanel::addSearchControls() {
    addHeading(tr("Breadth-first search"));
    auto* view = new Segments(tr("What the board shows of the search"), {tr("Route"), tr("Frontier")});
    back_ = toolButton(tr("Back"), tr("The frontier one move earlier"));
    forward_ = toolButton(tr("Next"), tr("The frontier one move later"));
    spread_ = toolButton({}, tr("Let the frontier spread by itself"));
    step_ = new QSlider(Qt::Horizontal);
    step_->setAccessibleName(tr("Moves searched"));
    step_->setFocusPolicy(Qt::TabFocus);
    step_->setPageStep(1);
    reached_ = wrappingLabel({}, "muted");
    addRow({view});
    add(step_);
    addRow({back_, forward_, spread_});
    add(reached_);

    connect(view, &Segments::chosen, this,
            [this](int index) { showFrontier(index == 0 ? std::nullopt : std::optional(1)); });
    connect(&search_, &Analyst::changed, view,
            [this, view] { view->setCurrent(search_.frontier() ? 1 : 0); });
    connect(step_, &QSlider::valueChanged, this, &RoutePanel::showFrontier);
    connect(back_, &QPushButton::clicked, this, [this] { showFrontier(step_->value() - 1); });
    connect(forward_, &QPushButton::clicked, this, [this] { showFrontier(step_->value() + 1); });
    connect(spread_, &QPushButton::clicked, this, &RoutePanel::toggleSpreading);
    connect(&spreading_, &QTimer::timeout, this, [this] {
        if (!search_.isBusy()) {
            search_.setFrontier(step_->value() + 1);
        }
    });
}

void RoutePanel::showFrontier(std::optional<int> moves) {
    spreading_.stop();
    search_.setFrontier(moves);
}

void RoutePanel::toggleSpreading() {
    if (spreading_.isActive()) {
        showFrontier(step_->value());
        return;
    }
    showFrontier(step_->value() < step_->maximum() ? step_->value() + 1 : 0);
    // A long search goes faster, to end in about ten seconds.
    spreading_.start(std::clamp(10'000 / (search_.lastFrontier() + 1), 60, 600));
    refreshSearch();
}

void RoutePanel::refresh() {
    const std::optional<RouteFindings>& found = search_.found();
    play_->setEnabled(found && found->route && !found->route->moves.empty());
    movesHeading_->setVisible(found.has_value());
    moves_->setText(found ? describeMoves(found->board) : QString());
    refreshSearch();
}

void RoutePanel::refreshSearch() {
    const std::optional<RouteFindings>& found = search_.found();
    const bool ready = found && found->arrivals;
    const int step = search_.frontier().value_or(0);
    const int last = search_.lastFrontier();
    if (step == last && !search_.isBusy()) {
        spreading_.stop();
    }
    const QSignalBlocker blocker(step_);
    step_->setMaximum(last);
    step_->setValue(step);
    step_->setEnabled(ready);
    back_->setEnabled(ready && step > 0);
    forward_->setEnabled(found && (!ready || step < last));
    spread_->setEnabled(found.has_value());
    spread_->setText(spreading_.isActive() ? tr("Pause") : tr("Spread"));
    if (!ready) {
        reached_->setText(found && search_.isBusy()
                              ? tr("States met so far: %L1").arg(found->statesMet)
                              : tr("The frontier shows the fewest moves to each cell."));
        return;
    }
    const auto reached = std::ranges::count_if(found->arrivals->values(),
                                               [step](auto arrival) { return arrival && *arrival <= step; });
    reached_->setText(tr("Move %1 of %2\nNew cells: %3. In all: %4.")
                          .arg(step)
                          .arg(last)
                          .arg(found->arrivals->find(step).size())
                          .arg(reached));
}

void RoutePanel::playRoute() {
    Player& player = session_.player();
    if (player.isPreviewing()) {
        return;
    }
    const auto& scene = player.scene()->as<SnakeScene>();
    const int position = player.positionOnShow();
    std::vector<Direction> moves = scene.firstMoves(position);
    std::ranges::copy(search_.found()->route->moves, std::back_inserter(moves));
    showFrontier(std::nullopt);
    session_.programPlayer().stepThrough(ProgramPlayer::Stepped::Nothing);
    if (std::ssize(moves) <= scene.savedMoveCount() &&
        moves == scene.firstMoves(static_cast<int>(moves.size()))) {
        player.seek(position);
    } else {
        emit session_.editor().edited(
            {tr("Play the Route"), std::make_shared<SnakeScene>(scene.drawingAt(0), scene.variant(), moves),
             position});
    }
    playing_ = player.scene();
    applePosition_ = static_cast<int>(moves.size());
    player.togglePlaying();
}

void RoutePanel::stopAtApple() {
    // Left alone, playback would go straight on from the apple until the snake loses.
    Player& player = session_.player();
    if (playing_ != player.scene()) {
        playing_ = nullptr;
    } else if (player.isPlaying() && player.positionOnShow() == applePosition_) {
        player.setScene(std::exchange(playing_, nullptr), applePosition_, Arrival::Animate);
    }
}

} // namespace chalkgrid::ui
