#include <iostream>
#include <string>
#include <vector>

namespace HLP2::WarBoats {

enum Orientation { oHORIZONTAL, oVERTICAL };
enum BoatPlacement { bpACCEPTED, bpREJECTED };
enum ShotResult { srHIT, srMISS, srDUPLICATE, srSUNK, srILLEGAL };

struct Point {
    int x, y;
};

struct Boat {
    int ID;
    Orientation orientation;
    Point position;
};

struct ShotStats {
    int hits, misses, duplicates, sunk;
};

class Ocean {
public:
    Ocean(int boats, int width, int height) : grid(width * height) {}

    BoatPlacement PlaceBoat(const Boat& boat) {
        // Your code goes here.
        return bpREJECTED;
    }

    ShotResult TakeShot(const Point& target) {
        // Your code goes here.
        return srILLEGAL;
    }

    ShotStats GetShotStats() const { return stats; }
    // Row after row.
    const int* GetGrid() const { return grid.data(); }

private:
    std::vector<int> grid;
    ShotStats stats{};
};

} // namespace HLP2::WarBoats

int main() {
    using namespace HLP2::WarBoats;
    std::string word;
    int width = 0, height = 0, boats = 0;
    std::cin >> word >> width >> height >> boats;
    Ocean ocean(boats, width, height);
    for (std::string command; std::cin >> command;) {
        if (command == "place") {
            Boat boat{};
            std::cin >> boat.ID >> boat.position.x >> boat.position.y >> word;
            boat.orientation = word == "h" ? oHORIZONTAL : oVERTICAL;
            const bool accepted = ocean.PlaceBoat(boat) == bpACCEPTED;
            std::cout << "Boat placement is " << (accepted ? "accepted.\n" : "rejected.\n");
        }
        if (command == "shot") {
            const char* names[] = {"HIT", "MISS", "DUPLICATE", "SUNK", "ILLEGAL"};
            Point target{};
            std::cin >> target.x >> target.y;
            const ShotResult result = ocean.TakeShot(target);
            std::cout << "Shot: " << target.x << ", " << target.y << "  " << names[result] << '\n';
        }
        if (command == "shot" || command == "stats") {
            const ShotStats stats = ocean.GetShotStats();
            std::cout << "Hits: " << stats.hits << "\nMisses: " << stats.misses
                      << "\nDuplicates: " << stats.duplicates << "\nBoats Sunk: " << stats.sunk << '\n';
        }
        if (command == "shot" || command == "board") {
            for (int i = 0; i < width * height; ++i) {
                std::cout << ocean.GetGrid()[i] << (i % width == width - 1 ? '\n' : ' ');
            }
        }
    }
}
