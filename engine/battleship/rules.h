#pragma once

#include "engine/battleship/ocean.h"
#include "engine/core/trace.h"

namespace chalkgrid::battleship {

enum class PlacementRule : std::uint8_t { LeavesOcean, CellInUse, IdOutOfRange, IdTaken, WriteId };

enum class Placement : std::uint8_t { Accepted, IdOutOfRange, IdTaken, LeavesOcean, CellInUse };

/// A rejected placement changes nothing.
Placement place(Ocean& ocean, const Boat& boat, Trace<PlacementRule> trace = {});

enum class ShotRule : std::uint8_t { Outside, ReadCell, OpenWater, ShotBefore, Damage, LastPart, Hit };

enum class ShotResult : std::uint8_t { Illegal, Miss, Duplicate, Sunk, Hit };

ShotResult shoot(Ocean& ocean, Cell target, Trace<ShotRule> trace = {});

} // namespace chalkgrid::battleship
