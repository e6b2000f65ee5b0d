// A right library, from a system on which the letter case of file names does not count.
#include "Warboats.h"

namespace CS170 {
namespace WarBoats {

struct Ocean {
    int* grid;
    int* damage;
    int width, height;
    ShotStats stats;
};

static bool inside(const Ocean& ocean, int x, int y) {
    return x >= 0 && y >= 0 && x < ocean.width && y < ocean.height;
}

Ocean* CreateOcean(int boats, int width, int height) {
    return new Ocean{new int[width * height](), new int[boats + 1](), width, height, {}};
}

void DestroyOcean(Ocean* ocean) {
    delete[] ocean->grid;
    delete[] ocean->damage;
    delete ocean;
}

BoatPlacement PlaceBoat(Ocean& ocean, const Boat& boat) {
    for (int writing = 0; writing < 2; ++writing) {
        for (int i = 0; i < 4; ++i) {
            const int x = boat.position.x + (boat.orientation == oHORIZONTAL ? i : 0);
            const int y = boat.position.y + (boat.orientation == oVERTICAL ? i : 0);
            if (!inside(ocean, x, y) || ocean.grid[y * ocean.width + x] != 0) {
                return bpREJECTED;
            }
            ocean.grid[y * ocean.width + x] = writing ? boat.ID : 0;
        }
    }
    return bpACCEPTED;
}

ShotResult TakeShot(Ocean& ocean, const Point& at) {
    if (!inside(ocean, at.x, at.y)) {
        return srILLEGAL;
    }
    int& cell = ocean.grid[at.y * ocean.width + at.x];
    if (cell < 0 || cell > 100) {
        ++ocean.stats.duplicates;
        return srDUPLICATE;
    }
    if (cell == 0) {
        cell = -1;
        ++ocean.stats.misses;
        return srMISS;
    }
    const bool sunk = ++ocean.damage[cell] == 4;
    cell += 100;
    ++ocean.stats.hits;
    ocean.stats.sunk += sunk;
    return sunk ? srSUNK : srHIT;
}

ShotStats GetShotStats(const Ocean& ocean) {
    return ocean.stats;
}

} // namespace WarBoats
} // namespace CS170
