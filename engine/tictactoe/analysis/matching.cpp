#include "engine/tictactoe/analysis/matching.h"

namespace chalkgrid::tictactoe {

Matching::Matching(const OpenLines& open, int mostShortfall, Bits spared)
    : lines_(open.lines), spared_(spared) {
    for (int line = 0; line < std::ssize(lines_); ++line) {
        // Lines that only cross share one cell at most.
        const Bits shared = groupCount_ > 0 ? groups_[groupCount_ - 1].shared & lines_[line].gaps : 0;
        if (hasSeveral(shared)) {
            groups_[groupCount_ - 1].shared = shared;
            groups_[groupCount_ - 1].reach |= lines_[line].gaps;
            ++groups_[groupCount_ - 1].endLine;
        } else {
            groups_[groupCount_++] = groupOf(line, line + 1);
        }
    }
    for (int group = 0; group < groupCount_ && shortfall_ <= mostShortfall;) {
        tried_ = 0;
        if (groups_[group].wanted == 0) {
            ++group;
        } else if (findCellFor(group)) {
            --groups_[group].wanted;
        } else if (const std::optional<int> split = splitCrowdedGroup()) {
            group = std::min(group, *split);
        } else {
            --groups_[group].wanted;
            ++shortfall_;
        }
    }
}

std::vector<Bits> Matching::pairs() const {
    std::vector<Bits> pairs(groupCount_);
    forEachIndex(taken_, [&](int cell) { pairs[owners_[cell]] |= Bits{1} << cell; });
    return pairs;
}

Matching::Group Matching::groupOf(int firstLine, int endLine) const {
    Group group{everyCell, 0, firstLine, endLine, 2};
    for (int line = firstLine; line < endLine; ++line) {
        group.shared &= lines_[line].gaps;
        group.reach |= lines_[line].gaps;
    }
    return group;
}

/// Takes a free cell, or one whose owner can find another.
bool Matching::findCellFor(int group) {
    ++steps_;
    Bits cells = groups_[group].shared & ~tried_;
    if (const Bits free = cells & ~taken_; free != 0) {
        cells = (free & ~spared_) != 0 ? free & ~spared_ : free;
        taken_ |= lowestOf(cells);
    } else {
        tried_ |= cells;
        for (; cells != 0; cells = withoutLowest(cells)) {
            if (const int owner = owners_[std::countr_zero(cells)]; owner != group && findCellFor(owner)) {
                break;
            }
        }
    }
    if (cells != 0) {
        owners_[std::countr_zero(cells)] = static_cast<std::uint8_t>(group);
    }
    return cells != 0;
}

/// Of the groups that compete for the cells just tried, splits one whose parts need fewer taken cells than
/// the two that it gives back.
std::optional<int> Matching::splitCrowdedGroup() {
    const auto takenCellsNeeded = [&](const Group& part) {
        const Bits free = part.shared & ~taken_;
        return free == 0 ? 2 : hasSeveral(free) ? 0 : 1;
    };
    std::optional<int> best;
    int bestCut = 0;
    int leastNeeded = 2;
    for (int group = 0; group < groupCount_; ++group) {
        const Group& whole = groups_[group];
        if ((whole.shared & ~tried_) != 0 || !hasSeveral(whole.reach & ~taken_)) {
            continue;
        }
        for (int cut = whole.firstLine + 1; cut < whole.endLine; ++cut) {
            ++steps_;
            const int needed = takenCellsNeeded(groupOf(whole.firstLine, cut)) +
                               takenCellsNeeded(groupOf(cut, whole.endLine));
            if (needed < leastNeeded) {
                best = group;
                bestCut = cut;
                leastNeeded = needed;
            }
        }
    }
    if (best) {
        Group& whole = groups_[*best];
        forEachIndex(whole.shared & taken_,
                     [&](int cell) { taken_ ^= owners_[cell] == *best ? Bits{1} << cell : 0; });
        groups_[groupCount_++] = groupOf(bestCut, whole.endLine);
        whole = groupOf(whole.firstLine, bestCut);
    }
    return best;
}

} // namespace chalkgrid::tictactoe
