// A right library. This comment names CreateOcean(), which it does not have.
#include "ocean.h"

#include <algorithm>

using namespace HLP2::WarBoats;

BoatPlacement Ocean::PlaceBoat(Boat const& boat) {
    const auto [x, y] = boat.position;
    const bool across = boat.orientation == oHORIZONTAL;
    if (x < 0 || y < 0 || x + (across ? 4 : 1) > width_ || y + (across ? 1 : 4) > height_) {
        return bpREJECTED;
    }
    int* first = &grid_[y * width_ + x];
    const int step = across ? 1 : width_;
    if (first[0] || first[step] || first[2 * step] || first[3 * step]) {
        return bpREJECTED;
    }
    first[0] = first[step] = first[2 * step] = first[3 * step] = boat.ID;
    return bpACCEPTED;
}

ShotResult Ocean::TakeShot(Point const& at) {
    if (at.x < 0 || at.y < 0 || at.x >= width_ || at.y >= height_) {
        return srILLEGAL;
    }
    int& cell = grid_[at.y * width_ + at.x];
    const int before = cell;
    if (before == -1 || before > 100) {
        return ++stats_.duplicates, srDUPLICATE;
    }
    cell = before == 0 ? -1 : before + 100;
    ++(before == 0 ? stats_.misses : stats_.hits);
    if (before == 0 || std::count(grid_.begin(), grid_.end(), before) > 0) {
        return before == 0 ? srMISS : srHIT;
    }
    return ++stats_.sunk, srSUNK;
}

int main() {
    return Ocean(1, 4, 4).TakeShot({0, 0});
}
