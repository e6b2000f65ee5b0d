#include "engine/battleship/rules.h"

namespace chalkgrid::battleship {

Placement place(Ocean& ocean, const Boat& boat, Trace<PlacementRule> trace) {
    using Rule = PlacementRule;
    // A boat is straight, so it is inside when both its ends are.
    if (trace.asks(Rule::LeavesOcean,
                   !ocean.cells.contains(boat.position) || !ocean.cells.contains(boat.last()))) {
        return Placement::LeavesOcean;
    }
    const Cells hull = boat.cells();
    if (trace.asks(Rule::CellInUse,
                   std::ranges::any_of(hull, [&](Cell cell) { return ocean.cells[cell] != water; }))) {
        return Placement::CellInUse;
    }
    // The course leaves these two open.
    if (trace.asks(Rule::IdOutOfRange, boat.id < 1 || boat.id > ocean.boatLimit)) {
        return Placement::IdOutOfRange;
    }
    if (trace.asks(Rule::IdTaken, ocean.findBoat(boat.id) != nullptr)) {
        return Placement::IdTaken;
    }
    for (const Cell cell : hull) {
        ocean.cells[cell] = boat.id;
    }
    ocean.boats.push_back(boat);
    trace.did(Rule::WriteId);
    return Placement::Accepted;
}

ShotResult shoot(Ocean& ocean, Cell target, Trace<ShotRule> trace) {
    using Rule = ShotRule;
    if (trace.asks(Rule::Outside, !ocean.cells.contains(target))) {
        return ShotResult::Illegal;
    }
    const int value = ocean.cells[target];
    trace.did(Rule::ReadCell);

    if (trace.asks(Rule::OpenWater, value == water)) {
        ++ocean.stats.misses;
        ocean.cells[target] = miss;
        return ShotResult::Miss;
    }
    if (trace.asks(Rule::ShotBefore, wasShot(value))) {
        ++ocean.stats.duplicates;
        return ShotResult::Duplicate;
    }

    // The shot that sinks a boat is a hit too.
    ++ocean.stats.hits;
    ocean.cells[target] += damage;
    trace.did(Rule::Damage);

    const Boat& boat = *ocean.findBoat(value);
    if (trace.asks(Rule::LastPart, ocean.hitsOn(boat) == boat.length)) {
        ++ocean.stats.sunk;
        return ShotResult::Sunk;
    }
    trace.did(Rule::Hit);
    return ShotResult::Hit;
}

} // namespace chalkgrid::battleship
