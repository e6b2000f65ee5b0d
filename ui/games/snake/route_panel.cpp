#include "ui/games/snake/route_panel.h"

#include "ui/games/snake/snake_scene.h"
#include "ui/model/lesson/session.h"
#include "ui/widgets/look/controls.h"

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
        lines.append(QString("%1  %2 %3: %4")
                         .arg(move.lost() ? QStringLiteral("✗") : QStringLiteral("✓"), names.at(lines.size()),
                              arrowOf(move.direction), fateOf(move)));
    }
    return lines.join(u'\n');
}

} // namespace

RoutePanel::RoutePanel(Session& session)
    : AnalysisPanel(session, std::make_unique<RouteAnalyst>(session.player())), session_(session),
      search_(static_cast<RouteAnalyst&>(analyst())),
      play_(toolButton(tr("Play the route"), tr("Steer the snake to the apple"))), moves_(wrappingLabel()) {
    setRole(play_, "primary");
    addRow({play_, createSteppingButton(tr("Step through the search"))});
    movesHeading_ = addHeading(tr("The three moves"));
    add(moves_);
    connect(play_, &QPushButton::clicked, this, &RoutePanel::playRoute);
    connect(&session.player(), &Player::changed, this, &RoutePanel::stopAtApple);
}

bool RoutePanel::hasRoute() const {
    const std::optional<RouteFindings>& found = search_.found();
    return found && found->route && !found->route->moves.empty();
}

void RoutePanel::refresh() {
    const std::optional<RouteFindings>& found = search_.found();
    play_->setEnabled(hasRoute());
    movesHeading_->setVisible(found.has_value());
    moves_->setText(found ? describeMoves(found->board) : QString());
}

void RoutePanel::playRoute() {
    Player& player = session_.player();
    if (player.isPreviewing() || !hasRoute()) {
        return;
    }
    const auto& scene = player.scene()->as<SnakeScene>();
    const int position = player.positionOnShow();
    std::vector<Direction> moves = scene.firstMoves(position);
    std::ranges::copy(search_.found()->route->moves, std::back_inserter(moves));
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
