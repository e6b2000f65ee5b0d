#include "engine/battleship/analysis/estimate.h"

#include "engine/battleship/analysis/wrecks.h"

#include <cmath>

// Belief propagation. Each row and each column is solved exactly for the boats that lie along it, given how
// strongly the crossing lines claim each of its cells. It then tells them its own claims, until they agree.
// The fleet is kept on average: each length has a weight, tuned until the expected number of such boats is
// right.

namespace chalkgrid::battleship {
namespace {

constexpr int maxRounds = 200;
constexpr double settled = 1e-4;
/// How much of a claim is kept from the round before. Without it, crowded oceans swing to and fro.
constexpr double inertia = 0.5;
/// Claims stay this far from 0 and 1, so that every line has some layout.
constexpr double doubt = 1e-12;

using PerLength = std::array<double, maxBoatLength + 1>;

/// A place for a boat within a line.
struct Place {
    int end; ///< One past its last cell.
    int length;
    bool afloat;
    double share = 0; ///< Of the ways for the cells before `end`, those that finish with this boat.
};

struct Line {
    Cells cells;
    std::vector<Place> places; ///< By their ends.
};

/// The boats along one direction.
struct Layer {
    std::vector<Line> lines;
    /// The chance that such a boat covers the cell, were it not for the crossing line and the cell's own hit.
    Grid<double> claims;
};

Layer layerOf(Orientation orientation, const Wrecks& wrecks, const PerLength& afloat) {
    const Size size = wrecks.sightings.size();
    const bool across = orientation == Orientation::Horizontal;
    Layer layer{std::vector<Line>(across ? size.height : size.width), Grid<double>(size, 0.5)};
    const auto lineOf = [&](Cell cell) -> Line& { return layer.lines[across ? cell.y : cell.x]; };
    const auto add = [&](const Boat& boat, bool isAfloat) {
        if (boat.orientation == orientation) {
            const int start = across ? boat.position.x : boat.position.y;
            lineOf(boat.position).places.push_back({start + boat.length, boat.length, isAfloat});
        }
    };
    for (const Cell cell : wrecks.sightings.cells()) {
        lineOf(cell).cells.push_back(cell);
        for (int length = across ? 1 : 2; length <= maxBoatLength; ++length) {
            const Boat boat{1, cell, orientation, length};
            if (afloat[length] > 0 && canFloat(wrecks.sightings, boat)) {
                add(boat, true);
            }
        }
    }
    for (const std::vector<Boat>& places : wrecks.doubtful) {
        std::ranges::for_each(places, [&](const Boat& boat) { add(boat, false); });
    }
    for (Line& line : layer.lines) {
        std::ranges::stable_sort(line.places, {}, &Place::end);
    }
    return layer;
}

class Estimate {
public:
    explicit Estimate(const Knowledge& knowledge) : sightings_(knowledge.sightings()) {
        for (const int length : knowledge.lengthsAfloat()) {
            ++afloat_[length];
            weights_[length] += 0.5 / knowledge.size().area();
        }
        const Wrecks wrecks = findWrecks(knowledge);
        rows_ = layerOf(Orientation::Horizontal, wrecks, afloat_);
        columns_ = layerOf(Orientation::Vertical, wrecks, afloat_);
        // A doubtful wreck lays its own hits. All its places, and no others, cover the shot that sank it,
        // so it is laid exactly once.
        mustCover_ = wrecks.sightings;
        for (const std::vector<Boat>& places : wrecks.doubtful) {
            for (const Boat& place : places) {
                std::ranges::for_each(place.cells(), [&](Cell cell) { mustCover_[cell] = Sighting::Hit; });
            }
        }
    }

    /// Returns the largest change.
    double improve() {
        expected_ = {};
        change_ = 0;
        for (Line& row : rows_.lines) {
            solve(row, rows_.claims, columns_.claims);
        }
        for (Line& column : columns_.lines) {
            solve(column, columns_.claims, rows_.claims);
        }
        for (int length = 1; length <= maxBoatLength; ++length) {
            if (expected_[length] > 0) {
                const double ratio = std::clamp(afloat_[length] / expected_[length], 0.1, 10.0);
                weights_[length] = std::clamp(weights_[length] * ratio, 1e-9, 1e6);
                change_ = std::max(change_, std::abs(ratio - 1));
            }
        }
        return change_;
    }

    [[nodiscard]] Grid<double> chances() const {
        Grid<double> chances(sightings_.size());
        for (const Cell cell : chances.cells()) {
            if (sightings_[cell] == Sighting::Unknown) {
                const double odds = oddsOf(rows_.claims[cell]) + oddsOf(columns_.claims[cell]);
                chances[cell] = odds / (1 + odds);
            } else {
                chances[cell] = sightings_[cell] == Sighting::Hit ? 1 : 0;
            }
        }
        return chances;
    }

private:
    static double oddsOf(double chance) { return chance / (1 - chance); }

    void solve(Line& line, Grid<double>& claims, const Grid<double>& crossing) {
        const int cells = static_cast<int>(line.cells.size());
        // Forwards. The ways for a long line would overflow, so only their growth from cell to cell is kept.
        std::array<double, maxSide> take{};   // The weight of covering a cell from this line,
        std::array<double, maxSide> leave{};  // and of not doing so.
        std::array<double, maxSide> shrink{}; // 1 / growth.
        auto place = line.places.begin();
        for (int at = 0; at < cells; ++at) {
            const Cell cell = line.cells[at];
            take[at] = 1 - crossing[cell];
            leave[at] = mustCover_[cell] == Sighting::Hit ? crossing[cell] : 1;
            double growth = leave[at];
            const auto first = place;
            for (; place != line.places.end() && place->end == at + 1; ++place) {
                place->share = (place->afloat ? weights_[place->length] : 1) * take[at];
                for (int part = place->end - place->length; part < at; ++part) {
                    place->share *= take[part] * shrink[part];
                }
                growth += place->share;
            }
            shrink[at] = 1 / growth;
            std::for_each(first, place, [&](Place& ending) { ending.share *= shrink[at]; });
        }

        // Backwards: the chance that no boat spans each border between cells, and from it each boat's chance.
        std::array<double, maxSide + 1> border{};
        std::array<double, maxSide> covered{};
        border[cells] = 1;
        for (int at = cells - 1; at >= 0; --at) {
            for (; place != line.places.begin() && (place - 1)->end == at + 1; --place) {
                const Place& ending = *(place - 1);
                const double chance = border[at + 1] * ending.share;
                border[ending.end - ending.length] += chance;
                expected_[ending.length] += ending.afloat ? chance : 0;
                for (int part = ending.end - ending.length; part <= at; ++part) {
                    covered[part] += chance;
                }
            }
            const double free = border[at + 1] * shrink[at];
            border[at] += free * leave[at];
            const double taken = covered[at] / take[at];
            const double claim = std::clamp(taken > 0 ? taken / (taken + free) : 0, doubt, 1 - doubt);
            double& old = claims[line.cells[at]];
            change_ = std::max(change_, std::abs(claim - old));
            old = covered[at] > 0 ? inertia * old + (1 - inertia) * claim : claim;
        }
    }

    Grid<Sighting> sightings_;
    Grid<Sighting> mustCover_;
    Layer rows_;
    Layer columns_;
    PerLength afloat_{};
    PerLength weights_{};
    PerLength expected_{};
    double change_ = 0;
};

} // namespace

std::optional<Grid<double>> estimateChances(const Knowledge& knowledge, const StopToken& stop) {
    Estimate estimate(knowledge);
    for (int round = 0; round < maxRounds && !stop.stopRequested(); ++round) {
        if (estimate.improve() < settled) {
            break;
        }
    }
    return stop.stopRequested() ? std::nullopt : std::optional(estimate.chances());
}

} // namespace chalkgrid::battleship
