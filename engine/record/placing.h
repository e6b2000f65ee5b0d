#pragma once

#include "engine/record/recording.h"

namespace chalkgrid::record {

/// A variable, as one function knows it: the function's name and its own.
using Holder = std::pair<std::string, std::string>;

/// Which of the variables that are given two subscripts hold or mirror the board, and how it lies in them. It
/// goes by what they hold, by their size, by the board's own subscripts beside theirs, and last by how far
/// their subscripts reach. One that stays in doubt is left out. `accesses` are those of each of the part's
/// steps.
[[nodiscard]] std::map<Holder, Placement> placeHolders(const Recording& run, const Part& part,
                                                       const std::vector<std::vector<Access>>& accesses);

} // namespace chalkgrid::record
