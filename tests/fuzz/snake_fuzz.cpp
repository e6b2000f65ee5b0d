#include "engine/snake/analysis/route.h"
#include "engine/snake/notation.h"
#include "tests/fuzz/fuzz.h"

namespace chalkgrid::snake {
namespace {

void requireRoundTrip(const Entry& entry) {
    std::vector<Drawing> again;
    readBoards(write(entry.drawing, entry.form), [&](const Entry& next) { again.push_back(next.drawing); });
    require(again == std::vector{entry.drawing}, "a written board reads back the same");
}

void requireRouteWorks(Board board) {
    const Route route = findRoute(board);
    bool ate = false;
    for (const Direction move : route.moves) {
        require(canSteer(board, move), "a route never turns back");
        ate = advance(board, move).eatsApple;
    }
    require(ate == (route.finding == Route::Finding::Found), "a route ends on the apple");
}

void check(std::string_view text) {
    std::vector<Entry> entries;
    const bool accepted = accepts(
        text, [&] { return readBoards(text, [&](const Entry& entry) { entries.push_back(entry); }); });
    require(!accepted || !entries.empty(), "an accepted text has a board");
    for (const Entry& entry : entries) {
        requireRoundTrip(entry);
        accepts(text, [&] {
            requireRouteWorks(requireValid(entry));
            return Notes();
        });
    }
}

} // namespace
} // namespace chalkgrid::snake

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chalkgrid::snake::check(chalkgrid::textOf(data, size));
    return 0;
}
