#include "ui/games/grid/search_analyst.h"

#include "ui/games/grid/grid_scene.h"
#include "ui/model/lesson/session.h"
#include "ui/model/search/search_recording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/analysis_panel.h"

namespace chalkgrid::ui {
namespace {

bool fillsRegions(const GridScene& scene) {
    return !scene.drawn()->definition().search->ends;
}

/// Nothing where the board has no open cell, or not one start and one goal.
std::optional<SearchSpace> spaceOf(const GridScene& scene, int position) {
    const ExerciseDefinition::Search& search = *scene.drawn()->definition().search;
    const Grid<int>& pieces = scene.boardAt(position).pieces;
    Grid<std::uint8_t> open(pieces.size());
    for (const Cell cell : pieces.cells()) {
        open[cell] = std::ranges::count(search.through, pieces[cell]) > 0 ? 1 : 0;
    }
    if (!search.ends) {
        return open.find(1).empty() ? std::nullopt : std::optional(SearchSpace::regions(open));
    }
    const Cells starts = pieces.find(search.ends->first);
    const Cells goals = pieces.find(search.ends->second);
    return starts.size() == 1 && goals.size() == 1 && starts != goals
               ? std::optional(SearchSpace::route(open, starts.front(), goals.front()))
               : std::nullopt;
}

Verdict whyNothingToSearch(bool fills) {
    return {Tone::Neutral, SearchAnalyst::tr("Nothing to search"),
            fills ? SearchAnalyst::tr("No cell is open, so there is no region.")
                  : SearchAnalyst::tr("It takes one start and one goal.")};
}

class SearchPanel : public AnalysisPanel {
public:
    explicit SearchPanel(Session& session)
        : AnalysisPanel(session, std::make_unique<SearchAnalyst>(session.player())) {
        QPushButton* step = createSteppingButton(fillsRegions(session.player().scene()->as<GridScene>())
                                                     ? SearchAnalyst::tr("Step through the flood fill")
                                                     : SearchAnalyst::tr("Step through the search"));
        setRole(step, "primary");
        addRow({step});
    }

private:
    void refresh() override {}
};

} // namespace

SearchAnalyst::SearchAnalyst(Player& player)
    : Analyst(player), fills_(fillsRegions(player.scene()->as<GridScene>())) {}

QWidget* SearchAnalyst::createPanel(Session& session) {
    return new SearchPanel(session);
}

QStringList SearchAnalyst::ways() const {
    return SearchRecording::waysOf(fills_);
}

Analyst::Recorder SearchAnalyst::recorder(const Scene& scene, int position) const {
    return [space = spaceOf(scene.as<GridScene>(), position), order = allSearchOrders.at(way()),
            fills = fills_](const StopToken& stop) {
        return space ? SearchRecording::of(*space, order, stop) : noRecording(whyNothingToSearch(fills));
    };
}

void SearchAnalyst::study(const Scene& scene, int position) {
    found_ = nullptr;
    startWork([this, make = recorder(scene, position)](BackgroundJob::Run& run) {
        return [this, made = make(run.stop())] { found_ = made; };
    });
}

Verdict SearchAnalyst::findings() const {
    return found_ ? found_->verdict(found_->lastStep()) : Verdict{Tone::Neutral, tr("Searching…")};
}

OverlayPtr SearchAnalyst::overlay() const {
    return found_ ? found_->overlay(found_->lastStep()) : nullptr;
}

StandingQuestion SearchAnalyst::ask(const GridScene& scene, const StopToken& stop) {
    const bool fills = fillsRegions(scene);
    StandingQuestion posed{fills ? Question{tr("How many regions does the flood fill find?")}
                                 : Question{tr("How many steps is the shortest route?"), {tr("No route")}},
                           whyNothingToSearch(fills), false};
    if (const std::optional<SearchSpace> space = spaceOf(scene, 0)) {
        const auto found = SearchRecording::of(*space, SearchOrder::BreadthFirst, stop);
        if (!found) {
            throw Cancelled();
        }
        posed.question.askForNumber(found->result());
        posed.answer = found->verdict(found->lastStep());
        posed.hasAnswer = true;
        posed.overlay = found->overlay(found->lastStep());
    }
    return posed;
}

} // namespace chalkgrid::ui
