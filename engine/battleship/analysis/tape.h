#pragma once

#include "engine/battleship/analysis/kernels.h"

#include <cstddef>
#include <span>
#include <vector>

namespace chalkgrid::battleship {

/// Arithmetic on tables of ways, recorded so that it can be run backwards.
///
/// A table holds, for each part of the fleet, the number of ways to lay that part in some region. The table
/// of two separate regions is the product of theirs: each part is shared between them in every way (a subset
/// convolution). Boats of one kind are not told apart. Every table has a number of lanes, which are
/// independent cases worked out side by side in vector registers.
///
/// Running backwards gives each entry its slope: how much the total would grow if the entry grew by one.
///
/// Entries are doubles. Nothing is ever subtracted, so all that went into a total below exactBelow was exact.
class Tape {
public:
    static constexpr int maxBoats = 5;
    /// A double holds every multiple of one half up to here.
    static constexpr double exactBelow = 0x1p52;

    /// A part of the fleet, as a number with one digit for each kind of boat. 0 is no boat.
    using Part = int;

    struct Table {
        int index = -1;
    };

    struct Mark {
        std::size_t tables;
        std::size_t steps;
    };

    Tape(std::span<const int> boatsOfEachKind, int lanes, Instructions instructions);
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape();

    [[nodiscard]] Part oneBoatOf(int kind) const { return units_[kind]; }

    /// A table of zeros. Finish adding to it before anything reads it.
    [[nodiscard]] Table zero();
    /// A table with one entry, the same in every lane until setLanes changes it.
    [[nodiscard]] Table single(Part part, double ways = 1);
    /// Sets lanes of a single() from `first` up to `end`. Lanes that this tape lacks are passed over.
    void setLanes(Table table, int first, int end, double ways);
    [[nodiscard]] bool isZero(Table table) const { return filled_[table.index] == 0; }

    /// sum += a × b, leaving out the parts that spare fewer than `spare` boats for other regions.
    void addProduct(Table sum, Table a, Table b, int spare = 0);
    [[nodiscard]] Table product(Table a, Table b, int spare = 0);
    /// Adds the lanes of `table` from `first` up to `end` to every lane of `sum`.
    void addLanes(Table sum, Table table, int first, int end);
    /// Adds to the total, for every lane, the ways in which a × b holds the whole fleet.
    void countWholeFleet(Table a, Table b);
    [[nodiscard]] double total() const { return total_; }

    [[nodiscard]] Mark mark() const { return {filled_.size(), steps_.size()}; }
    /// Passes slopes back through the steps since the mark.
    void runBackTo(Mark mark);
    /// Frees the tables and steps since the mark.
    void forget(Mark mark);
    /// The slope of a single() for no boat, summed over all lanes but one.
    [[nodiscard]] double slopeExcept(Table table, int lane) const;

private:
    using Entry = kernels::Entry;
    using Parts = kernels::Parts;

    /// A product, or without `b` a sum of lanes.
    struct Step {
        Table sum;
        Table a;
        Table b;
        Parts wanted = 0;
        int firstLane = 0;
        int endLane = 0;
    };

    [[nodiscard]] std::size_t offsetOf(Table table, int block) const {
        return (static_cast<std::size_t>(table.index) * blocks_ + block) * parts_;
    }
    [[nodiscard]] Entry* entries(Table table, int block) { return &entries_[offsetOf(table, block)]; }
    [[nodiscard]] kernels::Product productOf(const Step& step, int block);
    void open(Table table, Parts parts);
    void runBackLanes(const Step& step);

    const kernels::Kernels& kernels_;
    int blocks_;
    int parts_ = 1;
    std::vector<Part> units_;
    std::array<Parts, 1 << maxBoats> partners_{}; ///< For each part, those that fit in the rest of the fleet.
    std::array<Parts, maxBoats + 1> sparing_{};   ///< The parts that leave at least so many boats over.
    std::vector<Entry> entries_;
    std::vector<Parts> filled_; ///< For each table, the entries in use. The others count as zero.
    std::vector<Step> steps_;
    double total_ = 0;
};

} // namespace chalkgrid::battleship
