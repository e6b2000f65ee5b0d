// The shape with functions. Ocean is completed only in the source file, and the members come in an odd order.
namespace CS170 {
namespace WarBoats {

struct Ocean;
enum Orientation { oVERTICAL, oHORIZONTAL };
enum ShotResult { srILLEGAL, srSUNK, srHIT, srMISS, srDUPLICATE };
enum BoatPlacement { bpACCEPTED, bpREJECTED };

struct Point {
    int y, x;
};

struct Boat {
    Point position;
    int hits;
    Orientation orientation;
    int ID;
};

struct ShotStats {
    int sunk, duplicates, misses, hits;
};

} // namespace WarBoats
} // namespace CS170
