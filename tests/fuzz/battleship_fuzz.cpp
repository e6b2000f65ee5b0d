#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"
#include "tests/fuzz/fuzz.h"

namespace chalkgrid::battleship {
namespace {

void check(std::string_view text) {
    Reading reading;
    if (!accepts(text, [&] { return (reading = readGames(text)).notes; })) {
        return;
    }
    require(!reading.games.empty(), "an accepted text has a game");
    for (const Game& game : reading.games) {
        require(readGames(writeScript(game)).games == std::vector{game},
                "a written script reads back the same");
        Ocean ocean = finalOcean(game);
        const Reading printed = readGames(run(ocean, {PrintBoard{}}));
        require(printed.games.size() == 1 && printed.notes.empty() &&
                    finalOcean(printed.games.front()).cells == ocean.cells,
                "a printed board reads back the same");
    }
}

} // namespace
} // namespace chalkgrid::battleship

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chalkgrid::battleship::check(chalkgrid::textOf(data, size));
    return 0;
}
