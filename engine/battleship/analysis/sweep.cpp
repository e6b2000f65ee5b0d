#include "engine/battleship/analysis/sweep.h"

#include "engine/battleship/analysis/tape.h"

// Of five boats, at most two lie in the less used direction. So one sweep counts the layouts with at most two
// upright boats, and a second, on the ocean turned over its diagonal, counts the rest.
//
// Once the upright boats are fixed, the rows don't affect each other: the ways for the ocean are the product
// of the rows' tables (see Tape). A row needs a table for being cut by no upright boat, by one and by two.
// The column of one cut is the lane, so all columns are worked out at once.
//
// Leaving a cell empty is a factor of 1 in these products. Its slope is therefore the number of layouts that
// leave the cell empty, and one backward run gives that for every cell.

namespace chalkgrid::battleship {
namespace {

static_assert(maxSweptBoats <= Tape::maxBoats);

using Table = Tape::Table;
/// Indexed by a number of rows.
using ByLength = std::array<Table, maxBoatLength + 1>;

/// Lane 0 is for no cut.
constexpr int laneOf(int column) {
    return column + 1;
}

/// Boats of one length are of one kind.
struct Kinds {
    explicit Kinds(std::span<const int> fleet) {
        for (const int length : fleet) {
            if (lengths.empty() || lengths.back() != length) {
                lengths.push_back(length);
                boats.push_back(0);
            }
            orderings *= ++boats.back();
        }
    }

    std::vector<int> lengths;
    std::vector<int> boats;
    int orderings = 1; ///< The ways to swap boats of equal length.
};

struct Row {
    Table uncut;
    Table cut;                   ///< At the lane's column.
    std::vector<Table> cutTwice; ///< At this column and at the lane's.
    ByLength starting;           ///< An upright boat of this length with its top here, in the lane's column.
    ByLength fromHere; ///< This row and all below, when the last upright boat takes so many more rows.
};

class Sweep {
public:
    Sweep(const Grid<Sighting>& sightings, std::span<const int> fleet, int maxUpright,
          Instructions instructions)
        : sightings_(sightings), width_(sightings.size().width), height_(sightings.size().height),
          kinds_(fleet), maxUpright_(maxUpright), longest_(maxUpright > 0 ? fleet[0] : 0),
          longestOverlap_(maxUpright > 1 ? fleet[1] : 0),
          tape_(kinds_.boats, maxUpright > 0 ? laneOf(width_) : 1, instructions), zero_(tape_.zero()),
          one_(tape_.single(0)), rows_(height_ + 1) {
        for (int kind = 0; kind < std::ssize(kinds_.lengths); ++kind) {
            boatOfLength_[kinds_.lengths[kind]] = tape_.oneBoatOf(kind);
        }
    }

    /// Returns the number of layouts, and adds to each unknown cell those that leave it empty.
    double run(Grid<double>& empty, const StopToken& stop) {
        // The steps inside a row are many, so they are forgotten now and done again for the way back.
        for (int y = 0; y < height_ && !stop.stopRequested(); ++y) {
            rows_[y].cut = tape_.zero();
            for (int x = 0; maxUpright_ > 1 && x < width_; ++x) {
                rows_[y].cutTwice.push_back(tape_.zero());
            }
            const Tape::Mark mark = tape_.mark();
            fillRow(y);
            tape_.forget(mark);
        }
        if (stop.stopRequested()) {
            return 0;
        }
        const Tape::Mark rowsFilled = tape_.mark();
        joinRowsUpwards();
        countDownwards(stop);
        tape_.runBackTo(rowsFilled);
        for (int y = 0; y < height_ && !stop.stopRequested(); ++y) {
            tape_.forget(rowsFilled);
            fillRow(y);
            tape_.runBackTo(rowsFilled);
            for (int x = 0; x < width_; ++x) {
                empty[{x, y}] += tape_.slopeExcept(pieces_[x][0], laneOf(x));
            }
        }
        return tape_.total();
    }

private:
    /// What may start at each cell of a row: a boat of some length, or at index 0 no boat.
    void makePieces(int y) {
        pieces_.resize(width_);
        for (int x = 0; x < width_; ++x) {
            ByLength& pieces = pieces_[x];
            // A hit cannot stay empty, except in the lane where an upright boat covers it.
            pieces[0] = tape_.single(0, sightings_[{x, y}] == Sighting::Hit ? 0 : 1);
            tape_.setLanes(pieces[0], laneOf(x), laneOf(x + 1), 1);
            for (const int length : kinds_.lengths) {
                pieces[length] = zero_;
                if (canFloat(sightings_, {.position = {x, y}, .length = length})) {
                    pieces[length] = tape_.single(boatOfLength_[length]);
                    tape_.setLanes(pieces[length], laneOf(x), laneOf(x + length), 0);
                }
            }
        }
    }

    void fillRow(int y) {
        makePieces(y);
        std::array<Table, maxSide + 1> left; // The cells before x.
        left[0] = one_;
        for (int x = 1; x <= width_; ++x) {
            left[x] = x == width_ ? rows_[y].cut : tape_.zero();
            tape_.addProduct(left[x], pieces_[x - 1][0], left[x - 1]);
            for (const int length : kinds_.lengths) {
                if (length <= x) {
                    tape_.addProduct(left[x], pieces_[x - length][length], left[x - length]);
                }
            }
        }
        std::array<Table, maxSide + 1> right; // The cells from x on.
        right[width_] = one_;
        for (int x = width_ - 1; maxUpright_ > 1 && x >= 0; --x) {
            right[x] = tape_.product(pieces_[x][0], right[x + 1], 2);
            for (const int length : kinds_.lengths) {
                if (x + length <= width_) {
                    tape_.addProduct(right[x], pieces_[x][length], right[x + length], 2);
                }
            }
            if (sightings_[{x, y}] != Sighting::Empty) {
                const Table otherColumns = tape_.single(0);
                tape_.setLanes(otherColumns, laneOf(x), laneOf(x + 1), 0);
                tape_.addProduct(rows_[y].cutTwice[x], tape_.product(otherColumns, left[x], 2), right[x + 1],
                                 2);
            }
        }
    }

    [[nodiscard]] bool canStand(Cell top, int length) const {
        return length > 1 && boatOfLength_[length] != 0 &&
               canFloat(sightings_,
                        {.position = top, .orientation = Orientation::Vertical, .length = length});
    }

    Table uprightBoat(int y, int length) {
        Table boat = zero_;
        for (int x = 0; x < width_; ++x) {
            if (canStand({x, y}, length)) {
                boat = tape_.isZero(boat) ? tape_.single(boatOfLength_[length], 0) : boat;
                tape_.setLanes(boat, laneOf(x), laneOf(x + 1), 1);
            }
        }
        return boat;
    }

    void joinRowsUpwards() {
        rows_[height_].fromHere.fill(zero_);
        rows_[height_].fromHere[0] = one_;
        for (int y = height_ - 1; y >= 0; --y) {
            Row& row = rows_[y];
            const ByLength& below = rows_[y + 1].fromHere;
            row.uncut = tape_.zero();
            tape_.addLanes(row.uncut, row.cut, 0, 1);
            row.fromHere[0] = tape_.product(row.uncut, below[0]);
            for (int length = 1; length <= longest_; ++length) {
                row.starting[length] = uprightBoat(y, length);
                row.fromHere[length] = tape_.product(row.cut, below[length - 1], 1);
            }
        }
    }

    /// The last upright boat starts in row y: that boat, and all but the first `skipped` of the rows from y.
    Table lastBoatFrom(int y, int skipped) {
        const Table ways = tape_.zero();
        for (int length = skipped + 1; length <= longest_; ++length) {
            tape_.addProduct(ways, rows_[y].starting[length], rows_[y + skipped].fromHere[length - skipped]);
        }
        return ways;
    }

    /// Counts each layout at the row where its last upright boat starts.
    void countDownwards(const StopToken& stop) {
        const Table firstLane = tape_.single(0, 0);
        tape_.setLanes(firstLane, 0, 1, 1);
        tape_.countWholeFleet(firstLane, rows_[0].fromHere[0]);

        // The rows above y: with no upright boat, with a whole one, and with one that takes so many more
        // rows.
        Table without = one_;
        Table withWhole = zero_;
        ByLength hanging;
        hanging.fill(zero_);
        for (int y = 0; maxUpright_ > 0 && y < height_ && !stop.stopRequested(); ++y) {
            const Row& row = rows_[y];
            const Table last = lastBoatFrom(y, 0);
            tape_.countWholeFleet(without, last);
            if (maxUpright_ > 1) {
                tape_.countWholeFleet(withWhole, last);
                ByLength hangingOrNew = hanging;
                for (int rows = 1; rows <= longest_; ++rows) {
                    hangingOrNew[rows] = tape_.product(row.starting[rows], without, 1);
                    tape_.addProduct(hangingOrNew[rows], one_, hanging[rows]);
                }
                countOverlapsFrom(y, hanging, hangingOrNew);
                for (int rows = 1; rows <= longest_; ++rows) {
                    hanging[rows - 1] = tape_.product(hangingOrNew[rows], row.cut, 1);
                }
                withWhole = tape_.product(withWhole, row.uncut, 1);
                tape_.addLanes(withWhole, hanging[0], laneOf(0), laneOf(width_));
            }
            without = tape_.product(without, row.uncut, 1);
        }
    }

    /// An upright boat takes just these rows, and the lane's boat takes them too: both, and all other rows.
    Table nestedPair(int y, int rows, const ByLength& hanging, const ByLength& hangingOrNew) {
        if (boatOfLength_[rows] == 0) {
            return zero_;
        }
        const ByLength& below = rows_[y + rows].fromHere;
        // Two boats on the very same rows are met twice, once from each, so a new one counts half.
        const Table half = tape_.single(0, 0.5);
        const Table endingTogether = tape_.product(half, hanging[rows]);
        tape_.addProduct(endingTogether, half, hangingOrNew[rows]);
        const Table outer = tape_.product(endingTogether, below[0], 1);
        for (int more = rows + 1; more <= longest_; ++more) {
            tape_.addProduct(outer, hangingOrNew[more], below[more - rows], 1);
        }
        return tape_.product(tape_.single(boatOfLength_[rows]), outer);
    }

    /// The layouts whose two upright boats share some rows, of which y is the first. Either one boat's rows
    /// are among the other's, or one comes from above and the other goes on below.
    void countOverlapsFrom(int y, const ByLength& hanging, const ByLength& hangingOrNew) {
        const Tape::Mark start = tape_.mark();
        const int mostRows = std::min(longestOverlap_, height_ - y);
        ByLength nested;
        ByLength goingOn;
        for (int rows = 1; rows <= mostRows; ++rows) {
            nested[rows] = nestedPair(y, rows, hanging, hangingOrNew);
            goingOn[rows] = lastBoatFrom(y, rows);
        }
        for (int x = 0; x < width_; ++x) {
            const Tape::Mark column = tape_.mark();
            Table shared = rows_[y].cutTwice[x];
            for (int rows = 1; rows <= mostRows && !tape_.isZero(shared); ++rows) {
                shared = rows == 1 ? shared : tape_.product(shared, rows_[y + rows - 1].cutTwice[x], 2);
                if (canStand({x, y}, rows)) {
                    tape_.countWholeFleet(shared, nested[rows]);
                }
                if (!tape_.isZero(goingOn[rows])) {
                    const Table fromAbove = tape_.zero();
                    tape_.addLanes(fromAbove, hanging[rows], laneOf(x), laneOf(x + 1));
                    tape_.countWholeFleet(shared, tape_.product(fromAbove, goingOn[rows]));
                }
            }
            // Nothing later builds on these tables. Running back at once keeps the work in the cache.
            tape_.runBackTo(column);
            tape_.forget(column);
        }
        tape_.runBackTo(start);
        tape_.forget(start);
    }

    const Grid<Sighting>& sightings_;
    int width_;
    int height_;
    Kinds kinds_;
    int maxUpright_;
    int longest_;
    int longestOverlap_;
    Tape tape_;
    Table zero_;
    Table one_;
    std::array<Tape::Part, maxBoatLength + 1> boatOfLength_{}; ///< 0 where the fleet has none.
    std::vector<Row> rows_;
    std::vector<ByLength> pieces_;
};

template <class Value>
Grid<Value> transposed(const Grid<Value>& grid) {
    return transformed(transformed(grid, Symmetry::RotateClockwise), Symmetry::MirrorLeftRight);
}

/// A boat of length 1 lies along the row in both sweeps.
int boatsWithDirection(std::span<const int> lengths) {
    return static_cast<int>(std::ranges::count_if(lengths, [](int length) { return length > 1; }));
}

} // namespace

std::optional<LayoutCounts> sweepLayouts(const Grid<Sighting>& sightings, std::span<const int> lengths,
                                         Instructions instructions, const StopToken& stop) {
    const int directed = boatsWithDirection(lengths);
    Grid<double> empty(sightings.size());
    double layouts = Sweep(sightings, lengths, directed / 2, instructions).run(empty, stop);
    if (directed > 0) {
        const Grid<Sighting> turnedOver = transposed(sightings);
        empty = transposed(empty);
        layouts += Sweep(turnedOver, lengths, (directed - 1) / 2, instructions).run(empty, stop);
        empty = transposed(empty);
    }
    if (stop.stopRequested() || layouts >= Tape::exactBelow) {
        return std::nullopt;
    }
    const int orderings = Kinds(lengths).orderings;
    LayoutCounts counts{static_cast<std::uint64_t>(layouts) * orderings,
                        Grid<std::uint64_t>(sightings.size())};
    for (const Cell cell : sightings.cells()) {
        const double covered = sightings[cell] == Sighting::Hit ? layouts : layouts - empty[cell];
        counts.withBoat[cell] = static_cast<std::uint64_t>(covered) * orderings;
    }
    return counts;
}

double sweepCost(Size size, std::span<const int> lengths) {
    constexpr std::array<double, maxSweptBoats + 1> onClassicOcean{0.01, 0.04, 0.06, 0.08, 0.3, 1};
    const int blocks = lengths.size() < 2 ? 1 : std::max(size.width, size.height) / kernels::blockLanes + 1;
    // Two upright boats need a table for every cell, and on a large ocean those outgrow the cache.
    const double cacheMisses = lengths.size() < 4 ? 1 : std::max(1.0, size.area() / 450.0);
    return onClassicOcean[lengths.size()] * size.area() / 100 * blocks * cacheMisses;
}

} // namespace chalkgrid::battleship
