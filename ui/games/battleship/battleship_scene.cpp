#include "ui/games/battleship/battleship_scene.h"

#include "engine/battleship/check/problem.h"
#include "engine/battleship/writer.h"
#include "ui/base/json.h"

namespace chalkgrid::ui {

using namespace battleship;

BattleshipScene::BattleshipScene(battleship::Game game, std::vector<Boat> unplaced)
    : game_(std::move(game)), unplaced_(std::move(unplaced)) {
    Ocean ocean(game_.size, game_.boatLimit);
    int shots = 0;
    events_.reserve(game_.commands.size());
    for (std::uint32_t index = 0; index < game_.commands.size(); ++index) {
        if (const Boat* boat = game_.commands[index].boat()) {
            events_.push_back({index, shots, place(ocean, *boat)});
            firstShotPosition_ += shots == 0 ? 1 : 0;
        } else if (const Shot* shot = game_.commands[index].shot()) {
            events_.push_back({index, ++shots, shoot(ocean, shot->target)});
        }
    }
    placed_ = ocean.boats;
    std::erase_if(unplaced_, [&](const Boat& boat) { return ocean.findBoat(boat.id) != nullptr; });
    std::ranges::sort(unplaced_, {}, &Boat::id);
}

std::vector<Boat> BattleshipScene::fleet() const {
    std::vector<Boat> all = placed_;
    all.insert(all.end(), unplaced_.begin(), unplaced_.end());
    std::ranges::sort(all, {}, &Boat::id);
    return all;
}

battleship::Game BattleshipScene::gameUpTo(int position) const {
    const auto end = position == lastPosition() ? game_.commands.end()
                                                : game_.commands.begin() + events_[position].command;
    return {game_.size, game_.boatLimit, {game_.commands.begin(), end}};
}

BattleshipScene::Cache& BattleshipScene::cache() const {
    const std::scoped_lock lock(cachesMutex_);
    return caches_[std::this_thread::get_id()];
}

const Ocean& BattleshipScene::oceanAt(int position) const {
    Cache& known = cache();
    if (known.move && known.move->first == position) {
        return known.move->second.after;
    }
    if (!known.ocean || known.ocean->first > position) {
        known.ocean.emplace(0, Ocean(game_.size, game_.boatLimit));
    }
    auto& [reached, ocean] = *known.ocean;
    while (reached < position) {
        battleship::apply(ocean, commandOf(++reached));
    }
    return ocean;
}

const BattleshipScene::Move& BattleshipScene::moveAt(int move) const {
    Cache& known = cache();
    if (!known.move || known.move->first != move) {
        Move made{commandOf(move), oceanAt(move - 1)};
        if (const Boat* boat = made.command.boat()) {
            made.result = place(made.after, *boat, Trace(made.placementSteps));
        } else {
            const Cell target = made.command.shot()->target;
            made.valueBefore = made.after.cells.contains(target) ? made.after.cells[target] : water;
            made.result = shoot(made.after, target, Trace(made.shotSteps));
        }
        known.move.emplace(move, std::move(made));
    }
    return known.move->second;
}

int BattleshipScene::ruleCount(int move) const {
    return move == 0 ? 0
                     : static_cast<int>(moveAt(move).placementSteps.size() + moveAt(move).shotSteps.size());
}

std::vector<int> BattleshipScene::questionMoves() const {
    // Quiet commands and the boats that go in without trouble only set the scene.
    std::vector<int> moves;
    for (int move = 1; move <= lastPosition(); ++move) {
        if (move == lastPosition() ||
            (!commandOf(move).quiet && resultOf(move) != Result(Placement::Accepted))) {
            moves.push_back(move);
        }
    }
    return moves;
}

QString BattleshipScene::positionLabel(int position) const {
    if (position == 0) {
        return tr("Start");
    }
    const int shots = events_.back().shotsSoFar;
    const int shot = events_[position - 1].shotsSoFar;
    return commandOf(position).shot() != nullptr
               ? tr("Shot %L1 of %L2").arg(shot).arg(shots)
               : tr("Place %L1 of %L2").arg(position - shot).arg(lastPosition() - shots);
}

QString BattleshipScene::inputText(const Frame& /*frame*/) const {
    Cache& known = cache();
    if (known.script.isEmpty()) {
        known.script = QString::fromStdString(writeScript(game_));
    }
    return known.script;
}

QString BattleshipScene::expectedText(int move) const {
    if (move == 0) {
        return {};
    }
    Ocean ocean = oceanAt(move - 1);
    return QString::fromStdString(run(ocean, {commandOf(move).action}));
}

QString BattleshipScene::reasonToHideText(const Frame& frame) const {
    return (frame.options & HideBoats) != 0 ? tr("The text is hidden with the boats.") : QString();
}

QString BattleshipScene::clipboardText(const Frame& frame) const {
    return QString::fromStdString(writeScript(gameUpTo(frame.at.move)));
}

QString BattleshipScene::reasonBeyondExercise(const Frame& frame) const {
    const battleship::Game played = gameUpTo(frame.at.move);
    const auto isOtherLength = [](const Command& command) {
        return command.boat() != nullptr && command.boat()->length != courseBoatLength;
    };
    return frame.at.move == 0 ? tr("nothing has been placed or shot yet")
           : std::ranges::any_of(played.commands, isOtherLength)
               ? tr("the exercise's boats are all %1 long").arg(courseBoatLength)
           : definedPartOf(played) != played
               ? tr("the exercise places no boat after a shot, or with an ID that is taken or too high")
               : QString();
}

ScenePtr BattleshipScene::mirrored() const {
    // A script may name a place at the very end of int.
    const auto across = [this](int x, int width) {
        return static_cast<int>(std::min<std::int64_t>(std::int64_t{game_.size.width} - width - x,
                                                       std::numeric_limits<int>::max()));
    };
    battleship::Game game = game_;
    for (Command& command : game.commands) {
        if (auto* boat = std::get_if<Boat>(&command.action)) {
            boat->position.x =
                across(std::min(boat->position.x, std::numeric_limits<int>::max() - maxBoatLength),
                       boat->step().x != 0 ? boat->length : 1);
        } else if (auto* shot = std::get_if<Shot>(&command.action)) {
            shot->target.x = across(shot->target.x, 1);
        }
    }
    return std::make_shared<BattleshipScene>(std::move(game), unplaced_);
}

QJsonObject BattleshipScene::toJson() const {
    QJsonObject board{{"board", json::fromLines(writeScript(game_))}};
    QJsonArray waiting;
    for (const Boat& boat : unplaced_) {
        waiting.append(QJsonObject{{"id", boat.id}, {"length", boat.length}});
    }
    if (!waiting.isEmpty()) {
        board["unplaced"] = waiting;
    }
    return board;
}

} // namespace chalkgrid::ui
