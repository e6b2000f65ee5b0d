#pragma once

#include "engine/record/recording.h"

// Lists with one item for each cell, at a place such as row * width + column.
namespace chalkgrid::record {

/// Whether the program numbers the cells column after column. Nothing where it seems to do both. `cells` are
/// those that each of the part's steps points at with two subscripts.
[[nodiscard]] std::optional<bool> numbersByColumns(const Recording& run, const Part& part,
                                                   const std::vector<Cells>& cells);

/// Those that are given a cell's number, or that show the board's pattern, with how it lies in each. The size
/// of a list says nothing: a queue has room for every cell too.
[[nodiscard]] Placements placeLists(const Recording& run, const Part& part,
                                    const std::vector<std::vector<Access>>& accesses, Placement numbering);

} // namespace chalkgrid::record
