// The readers keep little of a text, and go back to it for the rest. These texts are long enough for that.

#include "engine/battleship/reader.h"
#include "engine/snake/notation.h"
#include "engine/tictactoe/notation.h"
#include "tests/engine/reader_cases.h"

namespace chalkgrid::long_text_test {
namespace {

TEST(LongText, EverySnakeCellKeepsItsPlace) {
    for (const auto& [board, lines, column] : {std::tuple{"1\n0\n\n", 3, 1},
                                               {"1/0\n", 1, 1},
                                               {"{\"1\", \"0\"}\n", 1, 3},
                                               {"1\n0\nReturns:\n.\n\n", 5, 1}}) {
        std::vector<std::pair<int, int>> necks;
        snake::readBoards(repeated(board, 500), [&](const snake::Entry& entry) {
            necks.emplace_back(entry.positions[{0, 0}].line, entry.positions[{0, 0}].column);
        });
        ASSERT_EQ(necks.size(), 500);
        for (int i = 0; i < 500; ++i) {
            ASSERT_EQ(necks[i], std::pair(1 + i * lines, column)) << board;
        }
    }
}

TEST(LongText, AnErrorFarFromBothEndsIsQuotedAsTyped) {
    const Describe read = [](std::string_view text) {
        return placesOf(tictactoe::readBoards(text, std::nullopt, [](const tictactoe::Board&) {}));
    };
    const std::string boards = repeated("xo./\xE2\x80\xA6/...\r\n", 500);
    expectRefused(read, {{boards + "xo./.\xE2\x82\xAC./...\n" + boards, 501, 6, "'\xE2\x82\xAC'", "Use X, O"},
                         {boards + "xo./.\x80./...\n" + boards, 501, 6, "'\xE2\x82\xAC'", "Use X, O"},
                         {boards + "xo./../...\n" + boards, 501, 7, "2 wide", "Write _"}});
}

TEST(LongText, LinesThatWaitForAnOceanKeepTheirOrder) {
    std::string script;
    std::string transcript;
    std::vector<battleship::Command> said;
    for (int i = 0; i < 500; ++i) {
        const std::string words = "\xC3\xA9" + std::to_string(i);
        script += "say " + words + '\n';
        transcript += words + '\n';
        said.push_back({battleship::Say{words}});
    }
    EXPECT_EQ(battleship::readGames(script + "ocean 1 1\n").games.at(0).commands, said);
    said.push_back({battleship::PrintBoard{}});
    EXPECT_EQ(battleship::readGames(transcript + "0 0 0\n").games.at(0).commands, said);
}

} // namespace
} // namespace chalkgrid::long_text_test
