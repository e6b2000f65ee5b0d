// Plays the script on standard input with a student's WarBoats library. work.h includes the student's file.
// CHALKGRID_LIBRARY is its namespace; CHALKGRID_FUNCTIONS is defined if it has functions rather than a class.
// Nothing here uses the heap, so the library finds its memory as it would in a small program of its own.
#include <cstdio>
#include <cstring>

#define main chalkgrid_students_main
#include "work.h"
#undef main

namespace chalkgrid_driver {

namespace library = CHALKGRID_LIBRARY;

#ifdef CHALKGRID_FUNCTIONS
struct Game {
    library::Ocean* ocean;

    Game(int boats, int width, int height) : ocean(library::CreateOcean(boats, width, height)) {}
    ~Game() { library::DestroyOcean(ocean); }
    auto PlaceBoat(library::Boat& boat) { return library::PlaceBoat(*ocean, boat); }
    auto TakeShot(library::Point& point) { return library::TakeShot(*ocean, point); }
    auto GetShotStats() { return library::GetShotStats(*ocean); }
    auto& GetGrid() { return ocean->grid; }
};
#else
using Game = library::Ocean;
#endif

// Members are set by name, since their order varies.
template <class Boat>
void setId(Boat& boat, int id) {
    if constexpr (requires { boat.ID; }) {
        boat.ID = id;
    } else {
        boat.id = id;
    }
}

template <class Grid>
int cellOf(const Grid& grid, int x, int y, int width) {
    if constexpr (requires { grid[x][y]; }) {
        return grid[x][y];
    } else {
        return grid[y * width + x];
    }
}

const char* nameOf(library::ShotResult result) {
    using Result = library::ShotResult;
    return result == Result::srHIT         ? "HIT"
           : result == Result::srMISS      ? "MISS"
           : result == Result::srDUPLICATE ? "DUPLICATE"
           : result == Result::srSUNK      ? "SUNK"
           : result == Result::srILLEGAL   ? "ILLEGAL"
                                           : "(none)";
}

void printStats(Game& game) {
    const library::ShotStats stats = game.GetShotStats();
    std::printf("%10s: %3d\n%10s: %3d\n", "Hits", int(stats.hits), "Misses", int(stats.misses));
    std::printf("%10s: %3d\n%10s: %3d\n", "Duplicates", int(stats.duplicates), "Boats Sunk", int(stats.sunk));
}

void printBoard(Game& game, int width, int height) {
    const auto& grid = game.GetGrid();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            std::printf(" %3d", cellOf(grid, x, y, width));
        }
        std::printf("\n");
    }
    std::printf("\n");
}

void play(Game& game, int width, int height) {
    // Flushed after every command, so that the output shows how far a crashing library came.
    for (char command[8]; std::scanf("%7s", command) == 1; std::fflush(stdout)) {
        const auto is = [&](const char* name) { return std::strcmp(command, name) == 0; };
        int id = 0;
        int x = 0;
        int y = 0;
        char way = 0;
        if (is("place") && std::scanf("%d %d %d %c", &id, &x, &y, &way) == 4) {
            library::Boat boat{};
            setId(boat, id);
            boat.orientation =
                way == 'h' ? library::Orientation::oHORIZONTAL : library::Orientation::oVERTICAL;
            boat.position.x = x;
            boat.position.y = y;
            const bool accepted = game.PlaceBoat(boat) == library::BoatPlacement::bpACCEPTED;
            std::printf("Boat placement is %s.\n", accepted ? "accepted" : "rejected");
        }
        if (is("shot") && std::scanf("%d %d", &x, &y) == 2) {
            library::Point target{};
            target.x = x;
            target.y = y;
            std::printf("Shot: %d, %d  %s\n", x, y, nameOf(game.TakeShot(target)));
        }
        if (is("shot") || is("stats")) {
            printStats(game);
        }
        if (is("shot") || is("board")) {
            printBoard(game, width, height);
        }
    }
}

} // namespace chalkgrid_driver

int main() {
    // Otherwise the streams would take their buffers from the heap, next to the library's arrays.
    static char buffers[2][1 << 16];
    std::setvbuf(stdin, buffers[0], _IOFBF, sizeof buffers[0]);
    std::setvbuf(stdout, buffers[1], _IOFBF, sizeof buffers[1]);
    int width = 0;
    int height = 0;
    int boats = 0;
    if (std::scanf(" ocean %d %d %d", &width, &height, &boats) != 3) {
        return 2;
    }
    chalkgrid_driver::Game game(boats, width, height);
    chalkgrid_driver::play(game, width, height);
}
