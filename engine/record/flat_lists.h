#pragma once

#include "engine/record/recording.h"

// Lists with one item for each cell, at a place such as row * width + column.
namespace chalkgrid::record {

/// How a program numbers the cells.
struct Numbering {
    bool isByColumns = false;
    /// Its numbers are those of the cells that it looks at, so a variable that is given one stands for a
    /// cell.
    bool isBorneOut = false;
};

/// Nothing where it counts from 1, or seems to go both by rows and by columns. `cells` are those that each of
/// the part's steps points at with two subscripts.
[[nodiscard]] std::optional<Numbering> numberingOf(const Recording& run, const Part& part,
                                                   const std::vector<Cells>& cells);

/// Those that are given a cell's number, or that show the board's pattern, with how it lies in each. The size
/// of a list says nothing: a queue has room for every cell too.
[[nodiscard]] Placements placeLists(const Recording& run, const Part& part,
                                    const std::vector<std::vector<Access>>& accesses,
                                    std::optional<Numbering> numbering);

} // namespace chalkgrid::record
