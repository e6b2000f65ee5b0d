// These functions are promised to other programs: a later release must pass this file unchanged.
#include <chalkgrid/chalkgrid.h>

#include <gtest/gtest.h>

namespace public_interface_test {
namespace {

using Rows = std::vector<std::string>;

template <class Call>
std::string placeOfError(Call call) {
    try {
        static_cast<void>(call());
    } catch (const std::invalid_argument& error) {
        const std::string message = error.what();
        return message.substr(0, message.find(' '));
    }
    return "no error";
}

TEST(PublicInterface, Answers) {
    EXPECT_EQ(chalkgrid::snakeMove({"10.", "2..", "34."}), (Rows{"210", "3..", "4.."}));
    EXPECT_EQ(chalkgrid::snakeMove({"21", ".0"}), Rows{"YOU LOST"});
    EXPECT_EQ(chalkgrid::ticTacToeVerdict({"X_X", "OO_", "___"}), "Next win");
    EXPECT_EQ(chalkgrid::ticTacToeVerdict({"XXX", "OO_", "___", "___"}, 4), "Next cannot win");
    EXPECT_EQ(chalkgrid::battleshipTranscript("ocean 4 1\nplace 1 0 0 h\nboard\n"),
              "Boat placement is accepted.\n   1   1   1   1\n\n");
}

TEST(PublicInterface, ErrorsNameTheRowAndColumn) {
    EXPECT_EQ(placeOfError([] { return chalkgrid::snakeMove({"10.", "2.x"}); }), "2:3:");
    EXPECT_EQ(placeOfError([] { return chalkgrid::snakeMove({"title", "10..."}); }), "1:1:");
    EXPECT_EQ(placeOfError([] { return chalkgrid::snakeMove({}); }), "1:1:");
    EXPECT_EQ(placeOfError([] { return chalkgrid::ticTacToeVerdict({"X_X", "O?_", "___"}); }), "2:2:");
    EXPECT_EQ(placeOfError([] { return chalkgrid::ticTacToeVerdict({"X"}); }), "1:1:");
    EXPECT_EQ(placeOfError([] { return chalkgrid::battleshipTranscript("ocean 4 1\nshoot"); }), "2:1:");
}

} // namespace
} // namespace public_interface_test
