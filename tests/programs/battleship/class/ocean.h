// The shape with a class.
#include <vector>

namespace HLP2::WarBoats {

enum Orientation { oHORIZONTAL, oVERTICAL };
enum ShotResult { srHIT, srMISS, srDUPLICATE, srSUNK, srILLEGAL };
enum BoatPlacement { bpACCEPTED, bpREJECTED };

struct Point {
    int x, y;
};

struct Boat {
    int hits, ID;
    Orientation orientation;
    Point position;
};

struct ShotStats {
    int hits, misses, duplicates, sunk;
};

class Ocean {
public:
    Ocean(int boats, int width, int height) : width_(width), height_(height), grid_(width * height) {}
    BoatPlacement PlaceBoat(Boat const& boat);
    ShotResult TakeShot(Point const& at);
    ShotStats GetShotStats() const { return stats_; }
    int const* GetGrid() const { return grid_.data(); }

private:
    int width_, height_;
    std::vector<int> grid_;
    ShotStats stats_{};
};

} // namespace HLP2::WarBoats
