#include "ui/games/battleship/layout_recording.h"

#include "engine/battleship/analysis/layouts.h"
#include "ui/games/battleship/battleship_art.h"
#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/battleship/heat_analyst.h"
#include "ui/games/battleship/heat_overlay.h"
#include "ui/model/paint/overlay_art.h"

namespace chalkgrid::ui {
namespace {

using battleship::HeatMap;
using battleship::Knowledge;
using battleship::Layout;

/// One layout, over the counts so far or with one cell marked.
class LayoutOverlay : public Overlay {
public:
    LayoutOverlay(Layout layout, Cells open, Grid<int> counts, std::optional<Cell> marked)
        : layout_(std::move(layout)), open_(std::move(open)), counts_(std::move(counts)), marked_(marked) {
        for (const Cell cell : open_) {
            highest_ = std::max(highest_, counts_[cell]);
        }
    }

    void paintUnder(const Canvas& canvas) const override {
        for (const Cell cell : open_) {
            if (counts_[cell] > 0) {
                canvas.painter.fillRect(canvas.geometry.rectOf(cell).adjusted(0.5, 0.5, -0.5, -0.5),
                                        colourOf(canvas.theme, cell));
            }
        }
        for (const battleship::Boat& boat : layout_) {
            battleship_art::paintHull(canvas, boat, pointOf(boat.position), canvas.theme.accent);
        }
    }

    void paintOver(const Canvas& canvas) const override {
        for (const Cell cell : open_) {
            const bool isCovered = std::ranges::any_of(
                layout_, [&](const battleship::Boat& boat) { return covers(boat, cell); });
            // As a multiple, since a bare number on a hull would be the boat's ID.
            canvas.text(canvas.geometry.centreOf(cell), QStringLiteral("%1×").arg(counts_[cell]),
                        counts_[cell] > 99 ? 0.25 : 0.32,
                        isCovered           ? canvas.theme.onAccent
                        : counts_[cell] > 0 ? overlay_art::inkOn(colourOf(canvas.theme, cell))
                                            : canvas.theme.mutedText);
        }
        if (marked_) {
            // Not the crosshair of a shot, and large enough to be found on a large ocean.
            const double radius = std::max(0.42, 16 / canvas.geometry.cell);
            const QPointF centre = canvas.geometry.centreOf(*marked_);
            canvas.ring(centre, radius, canvas.theme.surface, radius * 0.4);
            canvas.ring(centre, radius, canvas.theme.text, radius * 0.2);
        }
    }

private:
    [[nodiscard]] QColor colourOf(const Theme& theme, Cell cell) const {
        return heatColour(theme, 1.0 * counts_[cell] / highest_);
    }

    Layout layout_;
    Cells open_; ///< Those that show their counts.
    Grid<int> counts_;
    std::optional<Cell> marked_;
    int highest_ = 1;
};

class CountingRecording : public AnalysisRecording {
    Q_DECLARE_TR_FUNCTIONS(CountingRecording)

public:
    CountingRecording(Knowledge knowledge, std::vector<Layout> layouts)
        : knowledge_(std::move(knowledge)), layouts_(std::move(layouts)) {}

    int lastStep() const override { return static_cast<int>(layouts_.size()) + 1; }
    unsigned options() const override { return BattleshipScene::HideBoats; }

    QStringList listing() const override {
        return {tr("every count = 0"), tr("for each layout of the fleet"), tr("that fits the shots:"),
                tr("  add 1 under each boat"), tr("chance = count / layouts")};
    }

    Explanation explain(int step) const override {
        const HeatMap map = mapAfter(step);
        const Cell hottest = likeliestCell(map, knowledge_).value();
        std::vector<Variable> variables{{tr("layouts"), tr("%L1").arg(map.counts->layouts)}};
        if (step == 0) {
            return {0, false, tr("A layout puts no boat on a miss, and some boat on every hit."), variables};
        }
        variables.push_back({tr("highest"), tr("%L1, at %2")
                                                .arg(map.counts->withBoat[hottest])
                                                .arg(BattleshipScene::coordinatesOf(hottest))});
        return step < lastStep()
                   ? Explanation{3, false, tr("The boats could lie like this. Each cell under them gains 1."),
                                 variables}
                   : Explanation{
                         4, false,
                         tr("All layouts are equally likely, so a cell's share of them is its chance."),
                         variables};
    }

    Verdict verdict(int step) const override {
        return step == lastStep()
                   ? HeatAnalyst::verdictOn(knowledge_, mapAfter(step))
                   : Verdict{Tone::Neutral,
                             step == 0 ? tr("Counting the layouts")
                                       : tr("Layout %L1 of %L2").arg(step).arg(layouts_.size()),
                             tr("Click a cell to see only layouts with a boat there.")};
    }

    OverlayPtr overlay(int step) const override {
        if (step == lastStep()) {
            return heatOverlay(mapAfter(step), knowledge_);
        }
        return std::make_shared<LayoutOverlay>(step == 0 ? Layout() : layouts_[step - 1],
                                               knowledge_.sightings().find(battleship::Sighting::Unknown),
                                               countsAfter(step), std::nullopt);
    }

private:
    [[nodiscard]] std::span<const Layout> laidAfter(int step) const {
        return std::span(layouts_).first(std::min<std::size_t>(step, layouts_.size()));
    }

    [[nodiscard]] Grid<int> countsAfter(int step) const {
        Grid<int> counts(knowledge_.size());
        for (const Layout& layout : laidAfter(step)) {
            for (const battleship::Boat& boat : layout) {
                for (int part = 0; part < boat.length; ++part) {
                    ++counts[boat.position + boat.step() * part];
                }
            }
        }
        return counts;
    }

    [[nodiscard]] HeatMap mapAfter(int step) const {
        const Grid<int> counts = countsAfter(step);
        const std::size_t laid = laidAfter(step).size();
        HeatMap map{Grid<double>(counts.size()),
                    battleship::LayoutCounts{laid, Grid<std::uint64_t>(counts.size())}};
        for (const Cell cell : counts.cells()) {
            map.counts->withBoat[cell] = counts[cell];
            map.chances[cell] = counts[cell] / std::max(1.0, static_cast<double>(laid));
        }
        return map;
    }

    Knowledge knowledge_;
    std::vector<Layout> layouts_;
};

class SampleRecording : public AnalysisRecording {
    Q_DECLARE_TR_FUNCTIONS(SampleRecording)

public:
    SampleRecording(const Knowledge& knowledge, const HeatMap& map, Cell cell, bool standsIn,
                    const StopToken& stop)
        : standsIn_(standsIn), size_(knowledge.size()), cell_(cell),
          chance_(chancesToShow(map, knowledge)[cell]), share_(shareOf(map, cell)) {
        constexpr int mostSamples = 20;
        if (chance_ > 0) {
            layouts_ = layoutsThrough(knowledge, cell, mostSamples, stop);
        }
    }

    int lastStep() const override { return std::max(0, static_cast<int>(layouts_.size()) - 1); }
    unsigned options() const override { return BattleshipScene::HideBoats; }

    QStringList listing() const override {
        return {tr("for each layout of the fleet"), tr("that fits the shots:"),
                tr("  if a boat is on the cell:"), tr("    it counts for the cell"),
                tr("chance = those / all layouts")};
    }

    Explanation explain(int step) const override {
        std::vector<Variable> variables{{tr("cell"), BattleshipScene::coordinatesOf(cell_)},
                                        {tr("chance"), tr("%1%").arg(percentOf(chance_))}};
        if (layouts_.empty()) {
            return {4, false,
                    chance_ > 0
                        ? tr("No such layout was found in a short search, which does not rule one out.")
                        : tr("No layout that fits the shots has a boat there."),
                    variables};
        }
        variables.push_back({tr("sample"), tr("%1 of %2").arg(step + 1).arg(layouts_.size())});
        const QString why = standsIn_ ? tr("There are too many layouts to lay them all.") + u' ' : QString();
        return {3, false, why + tr("The boats could lie like this, with one on the ringed cell."), variables};
    }

    Verdict verdict(int /*step*/) const override {
        return {Tone::Info, tr("%1% at %2").arg(percentOf(chance_), BattleshipScene::coordinatesOf(cell_)),
                share_ + u' ' + tr("Click another cell to see its own.")};
    }

    OverlayPtr overlay(int step) const override {
        return std::make_shared<LayoutOverlay>(layouts_.empty() ? Layout() : layouts_[step], Cells(),
                                               Grid<int>(size_), cell_);
    }

private:
    static QString shareOf(const HeatMap& map, Cell cell) {
        if (!map.counts) {
            return tr("That is an estimate, since there are too many layouts to count.");
        }
        const std::uint64_t withBoat = map.counts->withBoat[cell];
        if (map.counts->layouts == 1) {
            return withBoat > 0 ? tr("The only layout has a boat there.")
                                : tr("The only layout has no boat there.");
        }
        return tr("%L1 of the %L2 layouts has a boat there.|%L1 of the %L2 layouts have a boat there.",
                  nullptr, pluralCount(withBoat))
            .arg(withBoat)
            .arg(map.counts->layouts);
    }

    bool standsIn_; ///< For the counting of all, which was asked for.
    Size size_;
    Cell cell_;
    double chance_;
    QString share_;
    std::vector<Layout> layouts_;
};

AnalysisRecordingPtr recordLayouts(const Knowledge& knowledge, bool countsAll, std::optional<Cell> cell,
                                   const StopToken& stop) {
    constexpr std::uint64_t mostLaid = 5000;
    if (knowledge.lengthsAfloat().empty()) {
        Verdict reason = HeatAnalyst::verdictOn(knowledge, std::nullopt);
        if (!knowledge.fleet().empty()) {
            reason.detail = SampleRecording::tr("Choose Move, and step back to a shot that left one afloat.");
        }
        return noRecording(reason);
    }
    const std::optional<HeatMap> map = heatMap(knowledge, stop);
    if (!map) {
        return nullptr;
    }
    if (countsAll && map->counts && map->counts->layouts <= mostLaid) {
        if (std::optional<std::vector<Layout>> layouts = allLayouts(knowledge, stop)) {
            return std::make_shared<CountingRecording>(knowledge, std::move(*layouts));
        }
    }
    return std::make_shared<SampleRecording>(
        knowledge, *map,
        cell && knowledge.size().contains(*cell) ? *cell : likeliestCell(*map, knowledge).value(), countsAll,
        stop);
}

} // namespace

AnalysisRecordingPtr recordCounting(const Knowledge& knowledge, const StopToken& stop) {
    return recordLayouts(knowledge, true, std::nullopt, stop);
}

AnalysisRecordingPtr recordSamples(const Knowledge& knowledge, std::optional<Cell> cell,
                                   const StopToken& stop) {
    return recordLayouts(knowledge, false, cell, stop);
}

} // namespace chalkgrid::ui
