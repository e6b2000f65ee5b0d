#include "ui/games/battleship/battleship_game.h"

#include "engine/battleship/random_game.h"
#include "engine/battleship/reader.h"
#include "ui/base/json.h"
#include "ui/games/battleship/battleship_editor.h"
#include "ui/games/battleship/battleship_task.h"
#include "ui/games/battleship/heat_analyst.h"

namespace chalkgrid::ui {
namespace {

using battleship::Boat;

const BattleshipScene& asOcean(const Scene& scene) {
    return scene.as<BattleshipScene>();
}

/// Any line of small numbers reads as a printed ocean, and the lines round it as a program's remarks. But a
/// real one has no boats of one cell, and comes with more rows than remarks unless something is placed or
/// shot.
bool isConvincing(const battleship::Game& game) {
    int remarks = 0;
    bool acts = false;
    for (const battleship::Command& command : game.commands) {
        if (command.quiet && command.boat() != nullptr && command.boat()->length == 1) {
            return false;
        }
        remarks += std::holds_alternative<battleship::Say>(command.action) ? 1 : 0;
        acts = acts || (!command.quiet && (command.boat() != nullptr || command.shot() != nullptr));
    }
    return acts || remarks < game.size.height;
}

class BattleshipGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(BattleshipGame)

public:
    QString id() const override { return QStringLiteral("battleship"); }
    QString title() const override { return tr("Battleship"); }
    QString worksheetLegend() const override {
        return tr("A place is x, y: first the column, then the row. A boat shows its ID, a cross is a hit "
                  "and a ringed dot is a miss. Tick one.");
    }
    Size smallest() const override { return {1, 1}; }
    Size largest() const override { return {battleship::maxSide, battleship::maxSide}; }
    int openingExample() const override { return 3; }

    ScenePtr blank(const Scene& like) const override {
        const battleship::Game& game = asOcean(like).game();
        return std::make_shared<BattleshipScene>(battleship::Game{game.size, game.boatLimit},
                                                 asOcean(like).fleet());
    }

    ScenePtr random(const Scene& like, Random& random) const override {
        std::vector<Boat> fleet = asOcean(like).fleet();
        if (fleet.empty()) {
            fleet = battleship::fleetOf(std::vector(3, battleship::courseBoatLength));
        }
        battleship::Game game = battleship::interestingGame(like.surface().size, fleet, random);
        // Only the last shot is the question.
        for (battleship::Command& command : game.commands) {
            command.quiet = command.shot() != nullptr && &command != &game.commands.back();
        }
        return std::make_shared<BattleshipScene>(std::move(game), fleet);
    }

    std::pair<QString, ScenePtr> largeExample() const override {
        constexpr Size size{30, 30};
        Random random(30);
        const std::vector<Boat> fleet =
            battleship::fleetOf(std::vector(battleship::maxBoats, battleship::courseBoatLength));
        battleship::Game game = battleship::withBoats({size}, battleship::scatter(size, fleet, random));
        for (battleship::Ocean ocean = battleship::finalOcean(game);
             ocean.stats.sunk < std::ssize(ocean.boats);) {
            game.commands.push_back({battleship::Shot{size.cellAt(random.below(size.area()))}, true});
            battleship::apply(ocean, game.commands.back());
        }
        return {tr("99 boats under random fire"), std::make_shared<BattleshipScene>(std::move(game), fleet)};
    }

    Reading read(std::string_view bytes, const Scene* /*like*/) const override {
        Reading reading{.convincing = false};
        std::vector<battleship::Game> games;
        const auto begin = [&](Size size, int boatLimit) {
            if (reading.admitBoard()) {
                games.push_back({size, boatLimit});
            }
        };
        const auto add = [&](battleship::Command command) {
            if (reading.boardCount == std::ssize(games)) {
                games.back().commands.push_back(std::move(command));
            }
        };
        const std::optional<TextPosition> firstComment =
            battleship::readGames(bytes, {begin, add, appendingTo(reading.notes)});
        for (battleship::Game& game : games) {
            reading.convincing = reading.convincing || isConvincing(game);
            reading.scenes.push_back(std::make_shared<BattleshipScene>(std::move(game), std::vector<Boat>()));
        }
        if (firstComment) {
            reading.unkept.push_back(
                {*firstComment,
                 {"Comments are not kept with the board. Put what you want to keep in its Notes."_tr}});
        }
        return reading;
    }

    ScenePtr retyped(const ScenePtr& typed, const Scene& before, const Frame& /*frame*/) const override {
        const battleship::Game& game = asOcean(*typed).game();
        std::vector<Boat> waiting = asOcean(before).unplaced();
        std::erase_if(waiting, [&](const Boat& boat) { return boat.id > game.boatLimit; });
        return waiting.empty() ? typed : std::make_shared<BattleshipScene>(game, std::move(waiting));
    }

    QString typicalText() const override {
        return R"((?i)^\h*(?:ocean|place|shot|quiet|say|boat|hits|misses)\b.*|^\h*-?\d+(?:\h+-?\d+){2,})";
    }

    QStringList jsonMembers() const override { return {"board", "unplaced"}; }

    ScenePtr fromJson(const QJsonObject& board) const override {
        battleship::Reading reading = battleship::readGames(json::lines(board, "board"));
        if (reading.games.size() != 1) {
            throw DataError(tr("\"board\" must hold one ocean."));
        }
        std::vector<Boat> unplaced;
        for (const auto& item : json::list(board, "unplaced")) {
            const QJsonObject boat = item.toObject();
            json::requireOnly(boat, {"id", "length"});
            const int boatId = json::number(boat["id"], "id", 1, battleship::maxBoats);
            if (std::ranges::find(unplaced, boatId, &Boat::id) != unplaced.end()) {
                throw DataError(tr("Boat %1 is in \"unplaced\" twice.").arg(boatId));
            }
            unplaced.push_back(
                {.id = boatId,
                 .length = json::number(boat["length"], "length", 1, battleship::maxBoatLength)});
        }
        return std::make_shared<BattleshipScene>(std::move(reading.games.front()), std::move(unplaced));
    }

    Editor* createEditor(Player& player) const override { return new BattleshipEditor(player); }
    QString analysisTopic() const override { return tr("The likeliest cell"); }
    StandingQuestion askAnalysis(const Scene& scene, const StopToken& stop) const override {
        return HeatAnalyst::ask(asOcean(scene), stop);
    }
    std::unique_ptr<Analyst> createAnalyst(Player& player) const override {
        return std::make_unique<HeatAnalyst>(player);
    }

    const ProgrammingTask& task() const override { return battleshipTask(); }
    Comparison compare(const check::Case& asked, const check::Answer& answer) const override {
        return compareBattleship(asked, answer);
    }
};

} // namespace

const Game& battleshipGame() {
    static const BattleshipGame game;
    return game;
}

} // namespace chalkgrid::ui
