#include "ui/games/battleship/heat_analyst.h"

#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/battleship/heat_overlay.h"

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

void HeatAnalyst::forget() {
    knowledge_.reset();
    map_.reset();
    overlay_.reset();
}

Verdict HeatAnalyst::findings() const {
    if (knowledge_->fleet().empty()) {
        return {Tone::Neutral, tr("No boats yet"),
                tr("Place a boat to see where a shooter would look for it.")};
    }
    if (knowledge_->lengthsAfloat().empty()) {
        return {Tone::Neutral, tr("Every boat is sunk"),
                tr("Step back to see the chances before each shot.")};
    }
    if (!map_) {
        return {Tone::Neutral, tr("Counting…"), tr("Finding the layouts that fit the shots so far.")};
    }
    const Cell best = battleship::likeliestCell(*map_, *knowledge_).value();
    const QString where = BattleshipScene::coordinatesOf(best);
    const QString percent = percentOf(map_->chances[best]);
    if (!map_->isExact()) {
        return {Tone::Attention, tr("Likeliest: %1% at %2 (estimate)").arg(percent, where),
                tr("An estimate: there are too many layouts to count. Here 0% and 100% are no proof.")};
    }
    return {Tone::Info, tr("Likeliest: %1% at %2").arg(percent, where),
            map_->counts->layouts == 1
                ? tr("Exact: only one layout fits the shots so far.")
                : tr("Exact: %L1 of the %L2 layouts that fit the shots so far have a boat there.")
                      .arg(map_->counts->withBoat[best])
                      .arg(map_->counts->layouts)};
}

} // namespace chalkgrid::ui
