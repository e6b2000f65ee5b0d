#include "engine/battleship/analysis/tape.h"

#include <algorithm>
#include <numeric>

#include <mutex>

namespace chalkgrid::battleship {
namespace {

using kernels::blockLanes;
using kernels::takePart;

/// Fresh pages from the system cost as much as the counting itself, so scratch memory is kept for the next
/// count. Not as a thread_local: MinGW frees one before its destructor has run.
class ScratchPool {
public:
    std::vector<kernels::Entry> take() {
        const std::scoped_lock lock(mutex_);
        std::vector<kernels::Entry> scratch;
        if (!idle_.empty()) {
            scratch.swap(idle_.back());
            idle_.pop_back();
        }
        return scratch;
    }

    void giveBack(std::vector<kernels::Entry> scratch) {
        constexpr std::size_t mostBytes = 16 << 20;
        if (const std::scoped_lock lock(mutex_); scratch.size() * sizeof(kernels::Entry) <= mostBytes) {
            idle_.push_back(std::move(scratch));
        }
    }

private:
    std::mutex mutex_;
    std::vector<std::vector<kernels::Entry>> idle_;
};

/// It is never destroyed, since a count may still be under way as the program ends.
ScratchPool& scratchPool() {
    static auto* pool = new ScratchPool;
    return *pool;
}

} // namespace

Tape::Tape(std::span<const int> boatsOfEachKind, int lanes, Instructions instructions)
    : kernels_(kernels::kernelsFor(instructions)), blocks_((lanes + blockLanes - 1) / blockLanes) {
    entries_ = scratchPool().take();
    for (const int boats : boatsOfEachKind) {
        units_.push_back(parts_);
        parts_ *= boats + 1;
    }
    for (Part part = 0; part < parts_; ++part) {
        int boatsOver = 0;
        Parts partners = 1;
        for (std::size_t kind = 0; kind < units_.size(); ++kind) {
            const int over = boatsOfEachKind[kind] - part / units_[kind] % (boatsOfEachKind[kind] + 1);
            for (int boat = 0; boat < over; ++boat) {
                partners |= partners << units_[kind];
            }
            boatsOver += over;
        }
        partners_[part] = partners;
        for (int spare = 0; spare <= boatsOver; ++spare) {
            sparing_[spare] |= Parts{1} << part;
        }
    }
}

Tape::~Tape() {
    scratchPool().giveBack(std::move(entries_));
}

Tape::Table Tape::zero() {
    const Table table{static_cast<int>(filled_.size())};
    filled_.push_back(0);
    if (entries_.size() < offsetOf(table, blocks_)) {
        entries_.resize(offsetOf(table, blocks_));
    }
    return table;
}

Tape::Table Tape::single(Part part, double ways) {
    const Table table = zero();
    open(table, Parts{1} << part);
    for (int block = 0; block < blocks_; ++block) {
        entries(table, block)[part].ways.fill(ways);
    }
    return table;
}

void Tape::setLanes(Table table, int first, int end, double ways) {
    const Part part = std::countr_zero(filled_[table.index]);
    for (int lane = first; lane < std::min(end, blocks_ * blockLanes); ++lane) {
        entries(table, lane / blockLanes)[part].ways[lane % blockLanes] = ways;
    }
}

void Tape::open(Table table, Parts parts) {
    const Parts fresh = parts & ~filled_[table.index];
    for (int block = 0; fresh != 0 && block < blocks_; ++block) {
        kernels_.clear(entries(table, block), fresh);
    }
    filled_[table.index] |= parts;
}

kernels::Product Tape::productOf(const Step& step, int block) {
    return {entries(step.sum, block),
            {entries(step.a, block), filled_[step.a.index]},
            {entries(step.b, block), filled_[step.b.index]},
            step.wanted,
            partners_.data()};
}

void Tape::addProduct(Table sum, Table a, Table b, int spare) {
    const Step step{sum, a, b, sparing_[spare]};
    const kernels::Product first = productOf(step, 0);
    Parts reached = 0;
    for (Parts inA = first.a.filled; inA != 0;) {
        const Part part = takePart(inA);
        reached |= partnersOf(first, part) << part;
    }
    if (reached == 0) {
        return;
    }
    open(sum, reached);
    for (int block = 0; block < blocks_; ++block) {
        kernels_.multiply(productOf(step, block));
    }
    steps_.push_back(step);
}

Tape::Table Tape::product(Table a, Table b, int spare) {
    const Table result = zero();
    addProduct(result, a, b, spare);
    return result;
}

void Tape::addLanes(Table sum, Table table, int first, int end) {
    open(sum, filled_[table.index]);
    for (Parts parts = filled_[table.index]; parts != 0;) {
        const Part part = takePart(parts);
        double ways = 0;
        for (int lane = first; lane < end; ++lane) {
            ways += entries(table, lane / blockLanes)[part].ways[lane % blockLanes];
        }
        for (int block = 0; block < blocks_; ++block) {
            for (double& lane : entries(sum, block)[part].ways) {
                lane += ways;
            }
        }
    }
    steps_.push_back({.sum = sum, .a = table, .firstLane = first, .endLane = end});
}

void Tape::runBackLanes(const Step& step) {
    for (Parts parts = filled_[step.a.index]; parts != 0;) {
        const Part part = takePart(parts);
        double slope = 0;
        for (int block = 0; block < blocks_; ++block) {
            const kernels::Block& slopes = entries(step.sum, block)[part].slope;
            slope += std::reduce(slopes.begin(), slopes.end());
        }
        for (int lane = step.firstLane; lane < step.endLane; ++lane) {
            entries(step.a, lane / blockLanes)[part].slope[lane % blockLanes] += slope;
        }
    }
}

void Tape::countWholeFleet(Table a, Table b) {
    for (int block = 0; block < blocks_; ++block) {
        total_ += kernels_.countWhole({entries(a, block), filled_[a.index]},
                                      {entries(b, block), filled_[b.index]}, parts_ - 1);
    }
}

void Tape::runBackTo(Mark mark) {
    for (; steps_.size() > mark.steps; steps_.pop_back()) {
        const Step& step = steps_.back();
        if (step.b.index < 0) {
            runBackLanes(step);
            continue;
        }
        for (int block = 0; block < blocks_; ++block) {
            kernels_.multiplyBack(productOf(step, block));
        }
    }
}

void Tape::forget(Mark mark) {
    steps_.resize(mark.steps);
    filled_.resize(mark.tables);
}

double Tape::slopeExcept(Table table, int lane) const {
    double slope = 0;
    for (int other = 0; other < blocks_ * blockLanes; ++other) {
        slope += other == lane ? 0 : entries_[offsetOf(table, other / blockLanes)].slope[other % blockLanes];
    }
    return slope;
}

} // namespace chalkgrid::battleship
