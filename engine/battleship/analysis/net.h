#pragma once

#include "engine/battleship/analysis/places.h"

namespace chalkgrid::battleship {

/// How much each cell helps to find a boat of one length that has not been hit. A net is a set of cells that
/// touches every place of that boat, as the black squares do for a boat of length 2.
struct Net {
    Grid<double> crossings; ///< The places through the cell, as a share of those in open water.
    Grid<double> knots;     ///< Roughly the chance that the cell is in a net, where small nets are likelier.
};

[[nodiscard]] Net netFor(const Grid<Sighting>& sightings, int length);

} // namespace chalkgrid::battleship
