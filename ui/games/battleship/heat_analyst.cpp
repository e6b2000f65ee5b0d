#include "ui/games/battleship/heat_analyst.h"

#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/battleship/heat_overlay.h"
#include "ui/games/battleship/layout_recording.h"

namespace chalkgrid::ui {

void HeatAnalyst::study(const Scene& scene, int position) {
    battleship::Knowledge knowledge = battleship::knowledgeOf(scene.as<BattleshipScene>().gameUpTo(position));
    // Moving a boat that changes no shot's result changes nothing that the shooter knows.
    if (knowledge == knowledge_) {
        return;
    }
    cancelWork();
    forget();
    knowledge_ = knowledge;
    if (knowledge.lengthsAfloat().empty()) {
        return;
    }
    startWork([this, known = std::move(knowledge)](BackgroundJob::Run& run) {
        return [this, map = battleship::heatMap(known, run.stop())] {
            map_ = map;
            overlay_ = heatOverlay(map.value(), *knowledge_);
        };
    });
}

Analyst::Recorder HeatAnalyst::recorder(const Scene& scene, int position) const {
    // A shot whose result is held back is not known yet, but a boat is of the fleet all the same.
    const auto& ocean = scene.as<BattleshipScene>();
    const bool awaitsBoat = player().frame().at.move == position + 1 && position < ocean.lastPosition() &&
                            ocean.commandOf(position + 1).boat() != nullptr;
    const battleship::Knowledge knowledge =
        battleship::knowledgeOf(ocean.gameUpTo(position + (awaitsBoat ? 1 : 0)));
    return way() == 0 ? Recorder(std::bind_front(recordCounting, knowledge))
                      : Recorder(std::bind_front(recordSamples, knowledge, clicked_));
}

std::optional<QString> HeatAnalyst::click(Cell cell) {
    clicked_ = cell;
    setWay(1);
    return QString();
}

void HeatAnalyst::forget() {
    knowledge_.reset();
    map_.reset();
    overlay_.reset();
}

StandingQuestion HeatAnalyst::ask(const BattleshipScene& scene, const StopToken& stop) {
    const battleship::Knowledge knowledge = battleship::knowledgeOf(scene.game());
    QStringList lengths;
    for (const int length : knowledge.lengthsAfloat()) {
        lengths << QString::number(length);
    }
    StandingQuestion posed{
        .question = {.prompt = tr("Which cell is the likeliest to hold a boat?"), .takesCell = true},
        .hasAnswer = !lengths.isEmpty(),
        .options = BattleshipScene::HideBoats};
    std::optional<battleship::HeatMap> map;
    if (posed.hasAnswer) {
        map = battleship::heatMap(knowledge, stop);
        if (!map) {
            throw Cancelled();
        }
        constexpr qsizetype mostNamed = 12;
        posed.question.given = lengths.size() > mostNamed
                                   ? tr("Boats afloat: %1.").arg(lengths.size())
                                   : tr("Length of the boat afloat: %1.|Lengths of the boats afloat: %1.",
                                        nullptr, static_cast<int>(lengths.size()))
                                         .arg(lengths.join(", "));
        // An estimate cannot tell close cells apart.
        const double least = map->chances[battleship::likeliestCell(*map, knowledge).value()] -
                             (map->isExact() ? 1e-12 : 0.03);
        const battleship::Ocean& ocean = scene.oceanAt(scene.lastPosition());
        for (const Cell cell : map->chances.cells()) {
            if (map->chances[cell] >= least && !battleship::wasShot(ocean.cells[cell])) {
                posed.question.rightCells.push_back(cell);
            }
        }
        posed.overlay = heatOverlay(*map, knowledge);
    }
    posed.answer = verdictOn(knowledge, map);
    if (const std::size_t count = posed.question.rightCells.size(); count > 1) {
        posed.answer.detail += u' ' + tr("%1 cells are as likely as that.").arg(count);
    }
    return posed;
}

Verdict HeatAnalyst::findings() const {
    return verdictOn(*knowledge_, map_);
}

Verdict HeatAnalyst::verdictOn(const battleship::Knowledge& knowledge,
                               const std::optional<battleship::HeatMap>& map) {
    if (knowledge.fleet().empty()) {
        return {Tone::Neutral, tr("No boats yet"),
                tr("Place a boat to see where a shooter would look for it.")};
    }
    if (knowledge.lengthsAfloat().empty()) {
        return {Tone::Neutral, tr("Every boat is sunk"),
                tr("Step back to see the chances before each shot.")};
    }
    if (!map) {
        return {Tone::Neutral, tr("Counting…"), tr("Finding the layouts that fit the shots so far.")};
    }
    const Cell best = battleship::likeliestCell(*map, knowledge).value();
    const QString where = BattleshipScene::coordinatesOf(best);
    const QString percent = percentOf(chancesToShow(*map, knowledge)[best]);
    if (!map->isExact()) {
        return {Tone::Attention, tr("Likeliest: %1% at %2 (estimate)").arg(percent, where),
                tr("An estimate: there are too many layouts to count.")};
    }
    return {Tone::Info, tr("Likeliest: %1% at %2").arg(percent, where),
            map->counts->layouts == 1
                ? tr("Exact: only one layout fits the shots so far.")
                : tr("Exact: %L1 of the %L2 layouts that fit the shots so far has a boat there.|"
                     "Exact: %L1 of the %L2 layouts that fit the shots so far have a boat there.",
                     nullptr, pluralCount(map->counts->withBoat[best]))
                      .arg(map->counts->withBoat[best])
                      .arg(map->counts->layouts)};
}

} // namespace chalkgrid::ui
